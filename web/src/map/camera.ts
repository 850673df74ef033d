import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { reducedMotion } from "../ui/media";
import { type Bounds, centreOf, type Point } from "./geography";

/** Scales, in pixels a map unit. At `touchScale` a territory is a finger wide; below `farScale` it is hard to hit. */
const maxScale = 2.2;
const touchScale = 0.8;
const farScale = 0.55;
/** A map that fits its frame at this scale or more is played whole: the camera does not close in by itself. */
const restScale = 0.42;
/** The room kept round a place that is brought into sight, in map units. */
const margin = 62;
/** When a notice under the map closes, the map stays still if it would move less than this many pixels, so that no tap is missed. */
const slack = 64;

export interface Camera {
  /** Brings as many of the points into sight as fit at a playable scale, the first ones first. With `mayZoom`, also close. */
  show(points: Point[], mayZoom: boolean): void;
  /** Draws back, if need be, until all the points are in sight. */
  showAll(points: Point[]): void;
  /** Shows the whole map, or comes closer if it is already shown. */
  toggleWhole(): void;
  stop(): void;
}

/** The scale at which a frame shows all of a map. */
const scaleOfWhole = (bounds: Bounds, width: number, height: number) =>
  Math.min(width / bounds.width, height / bounds.height) || 1;

/** Where points are in a frame that shows the whole map; nowhere, if that is too far to play from and the camera will roam. */
export function restingPlaces(points: Point[], bounds: Bounds, width: number, height: number): Point[] | undefined {
  const k = scaleOfWhole(bounds, width, height);
  const centre = centreOf(bounds);
  return k < restScale
    ? undefined
    : points.map(({ x, y }) => ({ x: width / 2 + (x - centre.x) * k, y: height / 2 + (y - centre.y) * k }));
}

/** In the stage's units, which start at the corner of `bounds`. */
function boxAround(points: Point[], bounds: Bounds) {
  const [xs, ys] = [points.map(({ x }) => x - bounds.x), points.map(({ y }) => y - bounds.y)];
  const [left, top] = [Math.max(0, Math.min(...xs) - margin), Math.max(0, Math.min(...ys) - margin)];
  const right = Math.min(bounds.width, Math.max(...xs) + margin);
  const bottom = Math.min(bounds.height, Math.max(...ys) + margin);
  return { left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
}

/**
 * Pans and zooms `stage` within `frame`. During a gesture the stage is only transformed, which is cheap;
 * it is laid out, and so drawn sharp, when the gesture ends.
 */
export function createCamera(frame: HTMLElement, stage: HTMLElement, bounds: Bounds): Camera {
  const selection = select(frame);
  const behaviour = zoom<HTMLElement, unknown>().clickDistance(8);
  const current = () => zoomTransform(frame);
  let drawnAt = 1;
  let wholeScale = 0;
  let fitted = { width: -1, height: -1 };
  let focus = { points: [] as Point[], mayZoom: false };

  function place() {
    const { x, y, k } = current();
    // On whole pixels the layers are copied, and not resampled, which is both quicker and sharper.
    const snapped = (at: number) => Math.round(at * devicePixelRatio) / devicePixelRatio;
    stage.style.transform = `translate(${snapped(x)}px, ${snapped(y)}px) scale(${k / drawnAt})`;
  }

  function redraw() {
    drawnAt = current().k;
    stage.style.width = `${bounds.width * drawnAt}px`;
    stage.style.height = `${bounds.height * drawnAt}px`;
    stage.style.setProperty("--piece-scale", String(Math.max(1, Math.min(1.7, 0.68 / drawnAt))));
    stage.style.setProperty("--finger", `${Math.min(34, 22.5 / drawnAt)}px`);
    place();
  }

  function constrained(wanted: ZoomTransform): ZoomTransform {
    return behaviour.constrain()(
      wanted,
      [
        [0, 0],
        [frame.clientWidth, frame.clientHeight],
      ],
      behaviour.translateExtent(),
    );
  }

  function moveTo({ x, y }: Point, k: number, animate = true) {
    const allowed = constrained(
      zoomIdentity.translate(frame.clientWidth / 2 - x * k, frame.clientHeight / 2 - y * k).scale(k),
    );
    if (animate && !reducedMotion.value) behaviour.transform(selection.transition().duration(350), allowed);
    else behaviour.transform(selection, allowed);
  }

  function scaleToFit(points: Point[]) {
    const { left, top, right, bottom } = boxAround(points, bounds);
    return Math.min(frame.clientWidth / (right - left), frame.clientHeight / (bottom - top));
  }

  function isInSight({ left, top, right, bottom }: ReturnType<typeof boxAround>) {
    const [[x0, y0], [x1, y1]] = [current().apply([left, top]), current().apply([right, bottom])];
    return x0 > -1 && y0 > -1 && x1 < frame.clientWidth + 1 && y1 < frame.clientHeight + 1;
  }

  function show(points: Point[], mayZoom: boolean, animate = true) {
    focus = { points, mayZoom };
    const [first, ...rest] = points;
    if (!first) return;
    const shown = [first];
    for (const point of rest) if (scaleToFit([...shown, point]) >= farScale) shown.push(point);
    const { k } = current();
    const close = Math.max(wholeScale, Math.min(Math.max(k, touchScale), scaleToFit(shown)));
    // The player may be about to tap a single place again, so avoid moving the map for it.
    const tooFar = wholeScale < restScale && (k < farScale || (shown.length > 1 && k < close * 0.9));
    const box = boxAround(shown, bounds);
    if ((mayZoom && tooFar) || !isInSight(box)) moveTo(box, close, animate);
  }

  const centre = { x: bounds.width / 2, y: bounds.height / 2 };

  /** Fits the camera to its frame if that has changed, and says whether it was showing the whole map. */
  function refit(): boolean {
    const [width, height] = [frame.clientWidth, frame.clientHeight];
    const before = current();
    const wasWhole = wholeScale === 0 || before.k <= wholeScale * 1.001;
    if (width === fitted.width && height === fitted.height) return wasWhole;
    const isSameWidth = width === fitted.width;
    [fitted, wholeScale] = [{ width, height }, scaleOfWhole(bounds, width, height)];
    behaviour.scaleExtent([wholeScale, Math.max(maxScale, wholeScale)]);
    const after = constrained(wasWhole || before.k < wholeScale ? zoomIdentity.scale(wholeScale) : before);
    const isSlight = isSameWidth && after.k === before.k && Math.abs(after.y - before.y) <= slack;
    const staysWhole = !wasWhole || (before.y >= 0 && before.applyY(bounds.height) <= height);
    if (!isSlight || !staysWhole) behaviour.transform(selection, after);
    return wasWhole;
  }

  function resize() {
    const wasWhole = refit();
    show(focus.points, focus.mayZoom, !wasWhole);
  }

  behaviour
    .translateExtent([
      [0, 0],
      [bounds.width, bounds.height],
    ])
    .on("zoom", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) focus.points = [];
      place();
    })
    .on("end", redraw);
  // Two quick clicks place two armies; they must not zoom.
  selection.call(behaviour).on("dblclick.zoom", null);
  const observer = new ResizeObserver(resize);
  observer.observe(frame);
  resize();

  return {
    show(points, mayZoom) {
      // The step that asks may also have opened a panel beside the map.
      refit();
      show(points, mayZoom);
    },
    showAll(points) {
      refit();
      focus = { points: [], mayZoom: false };
      const box = boxAround(points, bounds);
      if (!isInSight(box)) moveTo(box, Math.max(wholeScale, Math.min(current().k, scaleToFit(points))));
    },
    toggleWhole() {
      focus.mayZoom = false;
      if (current().k > wholeScale * 1.001) moveTo(centre, wholeScale);
      else
        moveTo(focus.points[0] ? boxAround([focus.points[0]], bounds) : centre, Math.max(touchScale, wholeScale * 1.5));
    },
    stop: () => observer.disconnect(),
  };
}
