import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { restingPlaces } from "../../map/camera";
import type { Geography } from "../../map/geography";

/** The panel's margin, and a badge with its name round it, in pixels. */
const clearance = 44;

/**
 * Whether a panel can lie in the map's bottom left corner and hide no number. If not it must stand beside the map.
 * The refs are for the panel, and for the field that holds both, less `--band` for the notices under the map.
 */
export function useFreeCorner({ bounds, territories, continents, oceans }: Geography, hasFleets: boolean) {
  const field = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [isFree, setFree] = useState(true);
  useLayoutEffect(() => {
    const [outer, inner] = [field.current, panel.current];
    if (!outer || !inner) return;
    function measure(outer: HTMLElement, inner: HTMLElement) {
      const height = outer.clientHeight - Number.parseFloat(getComputedStyle(outer).getPropertyValue("--band"));
      const places = restingPlaces(
        [...territories, ...continents, ...(hasFleets ? oceans : [])],
        bounds,
        outer.clientWidth,
        height,
      );
      const [right, top] = [inner.offsetWidth + clearance, height - inner.offsetHeight - clearance];
      setFree(places?.every(({ x, y }) => x > right || y < top) ?? false);
    }
    measure(outer, inner);
    const observer = new ResizeObserver(() => measure(outer, inner));
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, [bounds, hasFleets]);
  return { field, panel, isFree };
}
