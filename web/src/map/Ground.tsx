import { useMemo } from "preact/hooks";
import { classes } from "../ui/classes";
import { type Bounds, centreOf, type Geography, type Territory, useGeography } from "./geography";
import { Lanes } from "./Lanes";
import type { Land, Position } from "./model";
import { Scenery } from "./Scenery";
import { Embers, scorchPaints } from "./Scorch";

/** Meridians that bow outwards, and parallels. Both run past the edges, since the frame may be larger than the map. */
function graticuleOf(bounds: Bounds): string {
  const { x, y, width, height } = bounds;
  const meridian = (i: number) => {
    const at = (spread: number, down: number) => `${centreOf(bounds).x + i * spread * width} ${y + down * height}`;
    return `M${at(0.052, -0.09)}Q${at(0.082, 0.59)} ${at(0.059, 1.17)}`;
  };
  const parallel = (i: number) => `M${x - width / 4} ${y + (i * 0.12 - 0.04) * height}h${width * 1.5}`;
  return [
    ...Array.from({ length: 25 }, (_, i) => meridian(i - 12)),
    ...Array.from({ length: 10 }, (_, i) => parallel(i)),
  ].join("");
}

/** What never changes in a game. */
const backdropOf = ({ bounds, continents, territories, scenery, graticule, diagram }: Geography) => (
  <>
    <defs>
      <g id="coast">
        {continents.map(({ id, outline }) => (
          <path key={id} d={outline} />
        ))}
      </g>
      {territories.map(({ id, outline }) => (
        <g key={id}>
          <path id={`land-${id}`} d={outline} />
          <clipPath id={`clip-${id}`}>
            <use href={`#land-${id}`} />
          </clipPath>
        </g>
      ))}
      {scorchPaints}
      <pattern id="fog" width="9" height="9" patternUnits="userSpaceOnUse">
        <path d="M2.2 2.2h0M6.7 6.7h0" stroke="#b5c4ca" stroke-width="1.9" stroke-linecap="round" opacity="0.3" />
      </pattern>
      <radialGradient id="burn">
        <stop stop-color="#d5e27a" stop-opacity="0.3" />
        <stop offset="0.45" stop-color="#d5e27a" stop-opacity="0.07" />
        <stop offset="1" stop-color="#d5e27a" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="glow">
        <stop stop-color="#ffe3b8" stop-opacity="0.9" />
        <stop offset="0.3" stop-color="#ff7a4d" stop-opacity="0.45" />
        <stop offset="1" stop-color="#ff7a4d" stop-opacity="0" />
      </radialGradient>
    </defs>
    {diagram ? (
      <path class="ground-scenery ground-plates" d={scenery} />
    ) : (
      scenery && <Scenery outline={scenery} bounds={bounds} />
    )}
    {!diagram && <path class="ground-graticule" d={graticule ?? graticuleOf(bounds)} />}
    {(diagram ? [] : [36, 23, 12]).map((width) => (
      <use key={width} class="ground-waterline" href="#coast" stroke-width={width} />
    ))}
    <use class="ground-coast" href="#coast" />
  </>
);

const craterRings = [24, 33, 44, 57, 72, 89, 108, 130];

function CraterFloor({ x, y }: Territory) {
  return (
    <>
      <circle cx={x} cy={y} r="90" fill="url(#burn)" stroke="none" />
      {craterRings.map((r) => (
        <circle key={r} cx={x} cy={y} r={r} stroke-opacity={0.46 - r / 380} />
      ))}
    </>
  );
}

function Soil({ territory, land }: { territory: Territory; land: Land }) {
  const href = `#land-${territory.id}`;
  const waste = land.wasteland && (land.wasteland.sealed ? "sealed" : "open");
  const state = land.crater ? "crater" : waste;
  return (
    <g
      class={classes(
        "soil",
        land.owner && `seat-${land.owner}`,
        state && `soil-${state}`,
        land.hidden && "soil-hidden",
      )}
    >
      <use class="soil-fill" href={href} />
      <g class="soil-rim" clip-path={`url(#clip-${territory.id})`}>
        {land.crater && <CraterFloor {...territory} />}
        {waste === "sealed" && <Embers territory={territory} />}
        {waste === "open" && <use href={href} fill="url(#open)" stroke="none" />}
        {land.hidden && <use href={href} fill="url(#fog)" stroke="none" />}
        {state && <use class="soil-edge" href={href} />}
        {!state && !land.hidden && (
          <>
            <use class="soil-glow" href={href} stroke-width="16" stroke-opacity="0.09" />
            <use class="soil-glow" href={href} stroke-width="8" stroke-opacity="0.13" />
            <use href={href} stroke-linejoin="bevel" stroke-width="3.2" stroke-opacity="0.3" />
          </>
        )}
      </g>
      <use class="soil-border" href={href} />
    </g>
  );
}

/** The sea, the land in its owners' colours, and the lanes. */
export function Ground({ position }: { position: Position }) {
  const geography = useGeography();
  const { territories, frontiers } = geography;
  const backdrop = useMemo(() => backdropOf(geography), [geography]);
  return (
    <>
      {backdrop}
      {territories.map((territory) => (
        <Soil key={territory.id} territory={territory} land={position.lands[territory.id] ?? {}} />
      ))}
      <path class="ground-frontier" d={frontiers} />
      <path class="ground-frontier ground-frontier-inlay" d={frontiers} />
      <Lanes extra={position.extraLanes} />
    </>
  );
}
