import type { Bounds } from "./geography";

/** In map units. */
const fade = 130;

function Fade({ id, bounds, down }: { id: string; bounds: Bounds; down?: boolean }) {
  const edge = fade / (down ? bounds.height : bounds.width);
  return (
    <mask id={id}>
      <linearGradient id={`${id}-light`} x2={down ? 0 : 1} y2={down ? 1 : 0}>
        <stop stop-color="#000" />
        <stop offset={edge} stop-color="#fff" />
        <stop offset={1 - edge} stop-color="#fff" />
        <stop offset="1" stop-color="#000" />
      </linearGradient>
      <rect {...bounds} fill={`url(#${id}-light)`} />
    </mask>
  );
}

/** Land that is not in play. It fades towards the edges of the drawing, since the frame may be larger. */
export function Scenery({ outline, bounds }: { outline: string; bounds: Bounds }) {
  return (
    <>
      <Fade id="fade-across" bounds={bounds} />
      <Fade id="fade-down" bounds={bounds} down />
      <g mask="url(#fade-across)">
        <path class="ground-scenery" mask="url(#fade-down)" d={outline} />
      </g>
    </>
  );
}
