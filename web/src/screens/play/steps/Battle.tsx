import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Segmented } from "../../../ui/Segmented";
import { Stepper } from "../../../ui/Stepper";
import { count, percent } from "../../../ui/words";
import type { Front, Battle as Odds, RollOutcome } from "../../../wire.gen";
import { Die } from "../Die";
import { useLine } from "../line/line";
import { type Turn, useSession } from "../session";
import { Bar, Matchup } from "./Bar";
import { LaunchButton } from "./buttons";
import { useMap, usePreview } from "./hooks";
import { withRole } from "./places";

const outcomeName = ({ killed, lost }: RollOutcome) => (lost === 0 ? "win" : killed === 0 ? "lose" : "split");

function Chances({ blitz, roll }: { blitz?: Odds; roll?: Odds }) {
  return (
    <>
      <p class="odds-win" role="status">
        <b>{blitz ? `${blitz.approximate ? "about " : ""}${percent(blitz.win)}` : "…"}</b> <span>to conquer</span>
        {blitz && (
          <small>
            Expect to lose {blitz.attackerLosses.toFixed(1)} and kill {blitz.defenderLosses.toFixed(1)}
          </small>
        )}
      </p>
      <div class="odds-bar">
        <div style={{ width: `${(blitz?.win ?? 0) * 100}%` }} />
      </div>
      <p class="odds-roll">
        Next roll:{" "}
        {roll?.roll.map((outcome, i) => (
          <span key={outcome.killed}>
            {i > 0 && " · "}
            {outcomeName(outcome)} <b>{percent(outcome.chance)}</b>
          </span>
        ))}
      </p>
    </>
  );
}

interface BattleProps {
  turn: Turn;
  front: Front;
  target: string;
  onPick: (place: string) => void;
}

/** The odds of one attack, and the dice to roll it with (B10, B14). */
export function Battle({ turn, front, target, onPick }: BattleProps) {
  const session = useSession();
  const line = useLine();
  const [wantedDice, setDice] = useState(3);
  const [wantedKeep, setKeep] = useState(0);
  const [showRisk, setShowRisk] = useState(false);
  const dice = Math.min(wantedDice, front.dice);
  const keep = Math.max(front.minKeep, Math.min(wantedKeep, front.maxKeep));
  const rollMove = `attack ${front.from} ${target} ${dice}`;
  const blitzMove = `blitz ${front.from} ${target} keep ${keep}`;
  const roll = usePreview(turn, rollMove)?.battle;
  const blitz = usePreview(turn, blitzMove)?.battle;
  const { triple, atRisk = [] } = (roll?.triple ? roll : blitz) ?? {};
  const back = () => onPick(front.from);
  const drawLine = (...further: string[]) => ({ from: front.from, through: [target, ...further], keep });

  /** A territory behind the target, which no attack can reach yet, begins a line. */
  async function pickOrGoOn(place: string) {
    const isAtFront = turn.legal.attacks?.some(({ from, to }) => from === place || to.includes(place));
    const odds = !isAtFront && turn.view.territories[place] && (await line.oddsOf(turn, drawLine(place)));
    if (odds && !odds.blocked) line.set({ plan: drawLine(place) });
    else onPick(place);
  }

  useMap({
    marks: {
      roles: {
        ...(showRisk ? withRole("risk", atRisk) : withRole("option", front.to)),
        [front.from]: "source",
        [target]: "target",
      },
      dim: showRisk,
      arrow: { from: front.from, to: target },
      focus: [target, front.from],
    },
    onPick: pickOrGoOn,
    onCancel: back,
  });

  const faces = [1, 2, 3].map((value) => ({
    value,
    content: <Die value={value} size={24} />,
    label: count(value, "die", "dice"),
    disabled: value > front.dice,
  }));
  return (
    <Bar name="battle" onBack={back}>
      <Matchup view={turn.view} seat={turn.legal.seat} from={front.from} to={target} />
      <div class="odds">
        <Chances blitz={blitz} roll={roll} />
        {triple && (
          <button type="button" class="odds-triple" aria-pressed={showRisk} onClick={() => setShowRisk(!showRisk)}>
            <Icon name="trefoil" size={13} /> {roll?.triple ? `Triple ${percent(triple)}` : "A triple in a blitz"}:{" "}
            <u>{count(atRisk.length, "territory", "territories")} at risk</u>
          </button>
        )}
      </div>
      <div class="battle-controls">
        <Segmented class="battle-dice" label="Dice to roll" segments={faces} value={dice} onChange={setDice} />
        <Button class="battle-roll" onClick={() => session.playWithCare(turn, rollMove)}>
          Roll
        </Button>
        <span class="battle-note">Once, with {count(dice, "die", "dice")}</span>
        <Button class="battle-blitz" kind="primary" onClick={() => session.playWithCare(turn, blitzMove)}>
          Blitz <Icon name="blitz" size={18} />
        </Button>
        <div class="battle-keep">
          Keep
          <Stepper label="Armies to keep" value={keep} min={front.minKeep} max={front.maxKeep} onChange={setKeep} />
        </div>
        <Button
          class="battle-line"
          title="Attack several territories in a row"
          onClick={() => line.set({ plan: drawLine() })}
        >
          Line
        </Button>
        <LaunchButton turn={turn} target={target} />
      </div>
    </Bar>
  );
}
