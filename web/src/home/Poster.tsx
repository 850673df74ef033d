import { world } from "../atlas/world";
import { flightPath, pathOf, translate } from "../map/curves";
import { Ground } from "../map/Ground";
import { GeographyContext } from "../map/geography";
import { Missile } from "../map/Highlights";
import type { Land } from "../map/model";
import { trefoilShape } from "../ui/shapes";
import "./poster.css";

const holdings = {
  red: ["north-africa", "egypt", "east-africa"],
  blue: ["greenland", "iceland"],
  green: ["scandinavia", "northern-europe", "southern-europe"],
  yellow: ["siberia"],
  purple: ["india"],
};
const craters = ["ural", "congo"];
const flights = [
  ["iceland", "siberia"],
  ["northern-europe", "north-africa"],
  ["east-africa", "india"],
] as const;

const lands: Record<string, Land> = Object.fromEntries([
  ...Object.entries(holdings).flatMap(([owner, ids]) => ids.map((id) => [id, { owner }])),
  ...craters.map((id) => [id, { crater: [] }]),
]);

const picture = (
  <div class="poster">
    <svg viewBox="380 20 850 860" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
      <GeographyContext.Provider value={world}>
        <Ground position={{ lands }} />
      </GeographyContext.Provider>
      {craters.map((id) => (
        <g key={id} class="poster-crater" transform={translate(world.placeOf(id))}>
          <circle r="16" />
          <path d={trefoilShape} transform="scale(1.2)" />
        </g>
      ))}
      {flights.map(([from, to]) => (
        <g key={from}>
          <path class="poster-path" d={pathOf(flightPath(world, from, to), 0.6)} />
          <g class="poster-target" transform={translate(world.placeOf(to))}>
            <circle r="14" />
            <circle r="7" />
            <circle r="1" stroke-width="4" />
          </g>
          <Missile curve={flightPath(world, from, to)} at={0.6} />
        </g>
      ))}
    </svg>
  </div>
);

/** A war in progress, behind the home page and the lobby. */
export const Poster = () => picture;
