import type { Scene } from "../../../playback/playback";
import { SeatBadge } from "../../../ui/SeatBadge";
import type { GameEvent } from "../../../wire.gen";
import { Die } from "../Die";
import { useSession } from "../session";

/** The rolls for the lead that opened the turn on screen, if any did. */
function latestRolls(log: GameEvent[]): GameEvent[] {
  const turns = log.flatMap(({ kind }, i) => (kind === "turn" ? [i] : []));
  return log.slice(turns.at(-2) ?? 0).filter(({ kind }) => kind === "initiative");
}

/** Each player's dice for the lead (T22), shown through the winner's turn, or until the viewer has built. */
export function LeadRoll({ scene: { view, legal } }: { scene: Scene }) {
  const { playback, nameOf } = useSession();
  const { status, players } = view;
  const rolls = status.step === "build" || !legal ? latestRolls(playback.log.value) : [];
  if (rolls.length === 0) return null;
  const diceOf = (seat: string) => rolls.flatMap((roll) => (roll.seat === seat ? (roll.dice ?? []) : []));
  return (
    <fieldset class="notice panel lead-roll" aria-label="Roll for the lead">
      <ul>
        {players
          .filter(({ seat }) => diceOf(seat).length > 0)
          .map(({ seat }) => (
            <li key={seat} class={`seat-${seat}`} aria-label={`${nameOf(seat)}: ${diceOf(seat).join(", then ")}`}>
              <SeatBadge seat={seat} />
              {diceOf(seat).map((value, i) => (
                <Die key={i} value={value} size={26} />
              ))}
            </li>
          ))}
      </ul>
      <p>
        <b>{nameOf(status.lead)}</b> leads this round
      </p>
    </fieldset>
  );
}
