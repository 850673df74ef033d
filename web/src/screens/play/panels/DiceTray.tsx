import { useMemo } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { SeatBadge } from "../../../ui/SeatBadge";
import type { GameEvent } from "../../../wire.gen";
import { Die } from "../Die";

const highestFirst = (dice: number[] = []) => dice.toSorted((a, b) => b - a);

let throws = 0;

function Throw({ seat = "neutral", dice, lost = 0 }: { seat?: string; dice: number[]; lost?: number }) {
  return (
    <div class={`tray-throw seat-${seat}`}>
      <SeatBadge seat={seat} />
      {dice.map((value, i) => (
        <span key={i}>
          <Die value={value} size={32} />
        </span>
      ))}
      <b class="tray-result">{lost > 0 && `−${lost}`}</b>
    </div>
  );
}

/** The latest roll, highest dice first. The log tells it to screen readers. */
export function DiceTray({ roll }: { roll: GameEvent }) {
  const key = useMemo(() => ++throws, [roll]);
  return (
    <div key={key} class={classes("tray panel", roll.triple && "tray-triple")} aria-hidden="true">
      <Throw seat={roll.seat} dice={highestFirst(roll.dice)} lost={roll.lost} />
      <Throw seat={roll.other} dice={highestFirst(roll.defence)} lost={roll.killed} />
      {roll.triple && <b class="tray-result fallout">Triple!</b>}
    </div>
  );
}
