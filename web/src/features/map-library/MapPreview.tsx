import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { GeographyContext, viewBoxOf } from "../../map/geography";
import { Lanes } from "../../map/Lanes";
import { Problem, useAttempt } from "../../ui/attempt";
import type { MapInfo } from "../../wire.gen";
import { type LoadedMap, prepared } from "./load";
import { tintOf } from "./MapCard";

const lineHeight = 15;

/** Draws the map without SVG ids, which would clash with those of the home page's poster. */
function Sheet({ info, board, geography }: LoadedMap) {
  const { bounds, territories, continents } = geography;
  const continentOf = (id: string) => board.continents.findIndex((continent) => continent.territories.includes(id));
  return (
    <svg viewBox={viewBoxOf(bounds)} role="img" aria-label={`The map ${info.title}`}>
      {territories.map(({ id, outline }) => (
        <path key={id} class="map-preview-land" d={outline} fill={tintOf(continentOf(id))} />
      ))}
      <GeographyContext.Provider value={geography}>
        <Lanes />
      </GeographyContext.Provider>
      {territories.flatMap(({ id, label: { x, y, lines } }) =>
        lines.map((line, i) => (
          <text key={`${id} ${line}`} class="map-preview-name" x={x} y={y + lineHeight * (i + 0.8 - lines.length / 2)}>
            {line}
          </text>
        )),
      )}
      {continents.flatMap(({ id, x, y, lines }, c) =>
        [...lines, `+${board.continents[c]?.bonus}`].map((line, i) => (
          <text key={`${id} ${line}`} class="map-preview-continent" x={x} y={y + 18 * (i + 1 - lines.length)}>
            {line}
          </text>
        )),
      )}
    </svg>
  );
}

/** An added map with its names, and a colour for each continent. */
export function MapPreview({ info }: { info: MapInfo }) {
  const [map, setMap] = useState<LoadedMap>();
  const { run, refusal } = useAttempt();
  useEffect(() => void run(async () => setMap(prepared(await backend.map(info.id)))), [info]);
  return refusal ? <Problem refusal={refusal} /> : <div class="map-preview">{map && <Sheet {...map} />}</div>;
}
