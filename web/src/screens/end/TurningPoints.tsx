import { Icon } from "../../ui/Icon";
import { isolateNames } from "../../ui/seats";
import type { Sitter, TurningPoint } from "../../wire.gen";

/** The turns that most changed the winning chances, numbered as on the chart. */
export function TurningPoints({
  points,
  seats,
  onPick,
}: {
  points: TurningPoint[];
  seats: Sitter[];
  onPick: (position: number) => void;
}) {
  return (
    <ol class="turning-points" aria-label="Turning points">
      {points.map(({ position, round, text }, i) => (
        <li key={position}>
          <button type="button" onClick={() => onPick(position)}>
            <i>{i + 1}</i>
            <span>
              <b>Round {round}.</b> {isolateNames(text, seats)}
            </span>
            <Icon name="play" size={16} />
          </button>
        </li>
      ))}
    </ol>
  );
}
