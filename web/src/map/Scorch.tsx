import type { Territory } from "./geography";

/** Cracks that join up across the edges of a tile of this size. */
const tile = 110;
const cracks =
  "M37 46l12 5 19-5M68 46l4 3 3 5M75 54l1 1 0 2M73 64l0-4 3-3M56 77l9-10 8-3M32 76l8 5 16-4M75 54l9-11 19-9M-7 34l9 4 5 10M103 34l9 4 5 10M3 69l-1-9 5-12M2 70l0-1 1 0M-34 57l12 12 24 1M76 57l12 12 24 1M7 48l9-7 15-3M31 38l4 4 2 4M30 78l1-1 1-1M3 69l15 2 12 7M73 64l4 21 10 12M62 104l17-1 8-6M56 77l6 13 0 14M103 34l-1-10 2-6M-6 18l4-2 5-1M104 18l4-2 5-1M3 15l13 0 14 6M30 21l2 7-1 10M29 95l3-9-2-8M10 102l11-7 8 0M-7 90l9 11 8 1M103 90l9 11 8 1M52 7l6-5 4-8M52 117l6-5 4-8M87 97l1 0 1 1M89-12l8 14-2 10M89 98l8 14-2 10M68 22l18-1 9-9M52 7l11 5 5 10M95 12l2 3 7 3M30 21l8-4 4-10M42 7l6 1 4-1";

const tiling = { width: tile, height: tile, patternUnits: "userSpaceOnUse", patternTransform: "rotate(20) scale(0.8)" };

/** What wastelands are painted with. */
export const scorchPaints = (
  <>
    <pattern id="sealed" {...tiling}>
      <g fill="none" stroke-linecap="round">
        <path d={cracks} stroke="#e8481c" stroke-width="9" opacity="0.2" />
        <path d={cracks} stroke="#ff6a2e" stroke-width="3.4" opacity="0.75" />
        <path d={cracks} stroke="#ffd9a0" stroke-width="1.1" />
      </g>
    </pattern>
    <pattern id="open" {...tiling}>
      <path d={cracks} fill="none" stroke="#0c0d0e" stroke-width="2.4" stroke-linecap="round" />
    </pattern>
    <radialGradient id="embers">
      <stop stop-color="#ff7a33" stop-opacity="0.75" />
      <stop offset="0.3" stop-color="#a8300f" stop-opacity="0.4" />
      <stop offset="0.6" stop-color="#140b09" stop-opacity="0.4" />
      <stop offset="1" stop-color="#140b09" stop-opacity="0.68" />
    </radialGradient>
  </>
);

/** Charred ground whose cracks glow, most of all where the salvo fell. Its parent clips it to the territory. */
export function Embers({ territory: { id, x, y } }: { territory: Pick<Territory, "id" | "x" | "y"> }) {
  return (
    <g class="embers" stroke="none">
      <use href={`#land-${id}`} fill="#1a0f0c" />
      <use href={`#land-${id}`} fill="url(#sealed)" />
      <circle cx={x} cy={y} r="130" fill="url(#embers)" />
      <circle cx={x} cy={y} r="629.7" fill="none" stroke="#140b09" stroke-opacity="0.68" stroke-width="1000" />
    </g>
  );
}
