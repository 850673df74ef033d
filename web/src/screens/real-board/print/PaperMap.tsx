import { world } from "../../../features/map-library/world";
import { translate } from "../../../map/curves";
import { GeographyContext, type Point, viewBoxOf } from "../../../map/geography";
import { Lanes } from "../../../map/Lanes";
import type { Board } from "../../../wire.gen";

/** An ocean goes by its number, which can be read in black and white too. */
export function OceanMark({ index, at }: { index: number; at: Point }) {
  return (
    <g class={`paper-ocean paper-ocean-${index + 1}`} transform={translate(at)}>
      <circle r="11.5" />
      <text y="6">{index + 1}</text>
    </g>
  );
}

/** The world, with T1's lanes. Each territory has the oceans on which it has a coast, or a ring to cross off when it is nuked. */
export function PaperMap({ board: { oceans }, forCraters }: { board: Board; forCraters: boolean }) {
  const { territories, continents, frontiers, lanes } = world;
  // The captions of the lanes are larger than on a screen, and need room at the foot.
  const bounds = { ...world.bounds, height: world.bounds.height + 20 };
  const coastsOf = (id: string) => oceans.flatMap(({ coasts }, index) => (coasts.includes(id) ? [index] : []));
  return (
    <figure class="paper-map">
      <svg viewBox={viewBoxOf(bounds)} role="img" aria-label="The world, with its sea lanes and oceans">
        <rect class="paper-sea" {...bounds} />
        {territories.map(({ id, outline }) => (
          <path key={id} class="paper-land" d={outline} />
        ))}
        <path class="paper-coast" d={continents.map(({ outline }) => outline).join("") + frontiers} />
        <GeographyContext.Provider value={world}>
          <Lanes extra />
        </GeographyContext.Provider>
        {lanes.map(({ extra, path }) => extra && <path key={path} class="paper-lane" d={path} />)}
        {oceans.map(({ id, name }, index) => {
          const { x, y } = world.placeOf(id);
          return (
            <g key={id}>
              <text class="paper-ocean-name" x={x} y={y + 14}>
                {name}
              </text>
              {!forCraters && <OceanMark index={index} at={{ x, y: y - 18 }} />}
            </g>
          );
        })}
        {territories.map(({ id, x, y, label }) => (
          <g key={id}>
            {label.lines.map((line, i) => (
              <text key={line} class="paper-name" x={label.x} y={label.y + 16 * i}>
                {line}
              </text>
            ))}
            {forCraters ? (
              <circle class="paper-ring" cx={x} cy={y} r="12" />
            ) : (
              coastsOf(id).map((index, i, all) => (
                <OceanMark key={index} index={index} at={{ x: x + 24 * (i - (all.length - 1) / 2), y }} />
              ))
            )}
          </g>
        ))}
      </svg>
      <figcaption>
        {forCraters
          ? "Cross off each crater. The two heavy lanes and the oceans count only if you add Thermonuclear."
          : "Heavy lines are the new lanes, and dotted ones the old. A number is an ocean whose submarines reach that territory.† The Indian Ocean counts as Antarctic."}
      </figcaption>
    </figure>
  );
}
