import { count } from "../../ui/words";
import type { RulesTest } from "../../wire.gen";

/** The games by their length, under the player's rules and beside that under the usual ones. */
export function LengthChart({ test: { chart, unchanged } }: { test: RulesTest }) {
  const series = [
    { key: "yours", name: "Your rules" } as const,
    ...(unchanged ? [] : [{ key: "usual", name: "The usual rules" } as const]),
  ];
  const most = Math.max(1, ...chart.flatMap(({ yours, usual }) => [yours, usual]));
  return (
    <figure class="lengths">
      <figcaption>
        <span class="caption">Games, by rounds played</span>
        {series.map(({ key, name }) => (
          <span key={key}>
            <i class={`lengths-${key}`} /> {name}
          </span>
        ))}
      </figcaption>
      <ol>
        {chart.map((bar) => (
          <li key={bar.label}>
            <span
              class="lengths-bars"
              role="img"
              aria-label={series.map(({ key, name }) => `${name}: ${count(bar[key], "game")}`).join(". ")}
            >
              {series.map(({ key }) => (
                <i key={key} class={`lengths-${key}`} style={{ height: `${(100 * bar[key]) / most}%` }}>
                  {bar[key] > 0 && <b>{bar[key]}</b>}
                </i>
              ))}
            </span>
            {bar.label}
          </li>
        ))}
      </ol>
    </figure>
  );
}
