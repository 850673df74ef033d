import { translate } from "./curves";
import { useGeography } from "./geography";
import { Arrow } from "./Highlights";
import type { Marks } from "./model";

type Props = { line: Marks["line"] };

/** The arrows of a line of attack, which lie under the badges. */
export function LineArrows({ line = [] }: Props) {
  return line.map(({ from, to }) => <Arrow key={to} from={from} to={to} />);
}

/** The label of each of its territories, over the badges. */
export function LineLabels({ line = [] }: Props) {
  const { placeOf } = useGeography();
  return line.map(({ to, label }) => {
    if (!label) return null;
    const width = 12 + 7.5 * label.length;
    return (
      <g key={to} class="line-label" transform={translate(placeOf(to))}>
        <rect x={-width / 2} y="-38" width={width} height="19" rx="3" />
        <text y="-23.5">{label}</text>
      </g>
    );
  });
}
