import { Icon } from "../ui/Icon";
import type { TurningPoint } from "../wire.gen";
import "./turning-points.css";

/** The turns that most changed the winning chances, numbered as on the chart. */
export function TurningPoints({ points, onPick }: { points: TurningPoint[]; onPick: (position: number) => void }) {
  return (
    <ol class="turning-points" aria-label="Turning points">
      {points.map(({ position, round, text }, i) => (
        <li key={position}>
          <button type="button" onClick={() => onPick(position)}>
            <i>{i + 1}</i>
            <span>
              <b>Round {round}.</b> {text}
            </span>
            <Icon name="play" size={16} />
          </button>
        </li>
      ))}
    </ol>
  );
}
