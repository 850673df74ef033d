import type { Bounds, Geography, Point } from "./geography";

/** A quadratic Bézier curve: start, control point, end. */
export type Curve = [Point, Point, Point];

/** How far along its arc a missile hangs while the defender chooses, and where interceptors meet it. */
export const hangsAt = 0.6;
export const meetsAt = 0.78;

const mix = (a: Point, b: Point, t: number): Point => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

/** A curve that bows upwards by a share of its length, without leaving the map. */
export function arc(bounds: Bounds, from: Point, to: Point, bow = 0.32): Curve {
  const middle = mix(from, to, 0.5);
  const side = to.x >= from.x ? bow : -bow;
  const y = middle.y - (to.x - from.x) * side;
  return [from, { x: middle.x + (to.y - from.y) * side, y: Math.max(y, 2 * (bounds.y + 14) - middle.y) }, to];
}

/** Stands for a site that fog hides. It is no place's id. */
export const unseenSite = "?";

/** A missile from an unseen site falls from the top of the map, the same way wherever it was fired. */
export function flightPath({ bounds, placeOf }: Geography, from: string, to: string): Curve {
  const target = placeOf(to);
  if (from !== unseenSite) return arc(bounds, placeOf(from), target);
  const aside = target.x > bounds.x + bounds.width / 2 ? -320 : 320;
  return arc(bounds, { x: target.x + aside, y: bounds.y }, target, 0.08);
}

export function pointOn([start, control, end]: Curve, t: number): Point {
  return mix(mix(start, control, t), mix(control, end, t), t);
}

/** The direction of travel, in radians. */
export function heading([start, control, end]: Curve, t: number): number {
  const [a, b] = [mix(start, control, t), mix(control, end, t)];
  return Math.atan2(b.y - a.y, b.x - a.x);
}

/** The path data of the part of a curve between two fractions of it. */
export function pathOf(curve: Curve, from = 0, to = 1): string {
  const [start, control, end] = curve;
  const [a, b, c] = [
    pointOn(curve, from),
    mix(mix(start, control, from), mix(control, end, from), to),
    pointOn(curve, to),
  ];
  return `M${a.x} ${a.y}Q${b.x} ${b.y} ${c.x} ${c.y}`;
}

/** The way over the ground between two places: two curves, one at each edge, for a lane that wraps. */
export function groundPaths({ bounds, lanes, placeOf }: Geography, from: string, to: string): Curve[] {
  const [a, b] = [placeOf(from), placeOf(to)];
  const lane = lanes.find((lane) => [from, to].includes(lane.from) && [from, to].includes(lane.to));
  const [first, second] = lane?.exits ?? [];
  if (!first || !second) return [arc(bounds, a, b, 0.16)];
  const [leaves, enters] = lane?.from === from ? [first.at, second.at] : [second.at, first.at];
  const towards = (point: Point, exit: Point) =>
    mix(point, exit, Math.min(1 + 20 / distance(point, exit), 150 / distance(point, exit)));
  return [arc(bounds, a, towards(a, leaves), 0.1), arc(bounds, towards(b, enters), b, 0.1)];
}

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;
