import { useMemo } from "preact/hooks";
import type { LoadedMap } from "../../features/map-library/load";
import { world } from "../../features/map-library/world";
import { distance, flightPath, pathOf, translate } from "../../map/curves";
import { Ground } from "../../map/Ground";
import { centreOf, type Geography, GeographyContext, viewBoxOf } from "../../map/geography";
import { Missile } from "../../map/Highlights";
import type { Land } from "../../map/model";
import { playableSeats } from "../../ui/seats";
import { trefoilShape } from "../../ui/shapes";

interface War {
  geography: Geography;
  viewBox: string;
  holdings: [seat: string, territories: string[]][];
  craters: string[];
  flights: [from: string, to: string][];
}

const worldWar: War = {
  geography: world,
  viewBox: "380 20 850 860",
  holdings: [
    ["red", ["north-africa", "egypt", "east-africa"]],
    ["blue", ["greenland", "iceland"]],
    ["green", ["scandinavia", "northern-europe", "southern-europe"]],
    ["yellow", ["siberia"]],
    ["purple", ["india"]],
  ],
  craters: ["ural", "congo"],
  flights: [
    ["iceland", "siberia"],
    ["northern-europe", "north-africa"],
    ["east-africa", "india"],
  ],
};

/** Five powers in a ring round the middle of any map. */
function warOn({ geography, board }: LoadedMap): War {
  const { bounds, territories } = geography;
  const [centre, radius] = [centreOf(bounds), 0.3 * Math.min(bounds.width, bounds.height)];
  const towards = (turns: number, reach = radius) => {
    const angle = 2 * Math.PI * turns;
    const point = { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
    return territories.reduce((best, next) => (distance(next, point) < distance(best, point) ? next : best)).id;
  };
  const around = (id: string) => [id, ...(board.territories.find((other) => other.id === id)?.land.slice(0, 2) ?? [])];
  const pairs = [0, 2, 3].map((i): [string, string] => [towards(i / 5), towards((i + 1.6) / 5)]);
  return {
    geography,
    viewBox: viewBoxOf(bounds),
    holdings: playableSeats.slice(0, 5).map((seat, i) => [seat, around(towards(i / 5))]),
    craters: [...new Set([towards(0, 0), towards(0.1, 1.3 * radius)])],
    flights: pairs.filter(([from, to]) => from !== to),
  };
}

function pictureOf({ geography, viewBox, holdings, craters, flights }: War) {
  const lands: Record<string, Land> = Object.fromEntries([
    ...holdings.flatMap(([owner, ids]) => ids.map((id) => [id, { owner }])),
    ...craters.map((id) => [id, { crater: [] }]),
  ]);
  return (
    <div class="poster">
      <svg
        viewBox={viewBox}
        preserveAspectRatio={`${geography === world ? "xMax" : "xMid"}YMid slice`}
        aria-hidden="true"
      >
        <GeographyContext.Provider value={geography}>
          <Ground position={{ lands }} />
        </GeographyContext.Provider>
        {craters.map((id) => (
          <g key={id} class="poster-crater" transform={translate(geography.placeOf(id))}>
            <circle r="16" />
            <path d={trefoilShape} transform="scale(1.2)" />
          </g>
        ))}
        {flights.map(([from, to]) => (
          <g key={`${from} ${to}`}>
            <path class="poster-path" d={pathOf(flightPath(geography, from, to), 0.6)} />
            <g class="poster-target" transform={translate(geography.placeOf(to))}>
              <circle r="14" />
              <circle r="7" />
              <circle r="1" stroke-width="4" />
            </g>
            <Missile curve={flightPath(geography, from, to)} at={0.6} />
          </g>
        ))}
      </svg>
    </div>
  );
}

/** A war in progress on a map, or else on the world, behind the home page and the lobby. */
export function Poster({ map }: { map?: LoadedMap }) {
  return useMemo(() => pictureOf(map && map.geography !== world ? warOn(map) : worldWar), [map]);
}
