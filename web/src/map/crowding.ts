import type { Point, Territory } from "./geography";

/**
 * As the map shrinks its pieces grow against it, each about its badge, to stay legible. This works out how far
 * they can before they collide. A growth of 1 is their size in the drawing.
 */
export interface Crowding {
  /** The most that the badges may grow. */
  badges: number;
  /** By territory, the growth at which its name meets something, and soon after which it gives way. */
  names: Map<string, number>;
  /** By territory, where its count of weapons goes. */
  tabs: Map<string, TabSide>;
}

export type TabSide = keyof typeof tabSides;

/** The camera's greatest growth, at which names would be too small to read even if they had room. */
const illegible = 1.7;
const badgeSide = 30;

/** The middle of what a tab of two digits shows, from its badge, on each side that it can take. The best come first; below is the name. */
const tabSides = { right: { x: 33, y: 0 }, left: { x: -33, y: 0 }, above: { x: 0, y: -25 } };
const tabSize = { x: 32, y: 18 };

/** A rectangle that grows about an anchor. */
interface Piece {
  anchor: Point;
  offset: Point;
  size: Point;
}

/** The growths between which two pieces overlap along one axis. */
function overlapAlong(a: Piece, b: Piece, axis: keyof Point): [from: number, to: number] {
  const gap = b.anchor[axis] - a.anchor[axis];
  const drift = (gap < 0 ? -1 : 1) * (b.offset[axis] - a.offset[axis]);
  const reach = (a.size[axis] + b.size[axis]) / 2;
  const growthTo = (closing: number) => (closing > 0 ? Math.abs(gap) / closing : Infinity);
  return [growthTo(reach - drift), growthTo(-reach - drift)];
}

function collision(a: Piece, b: Piece): number {
  const [across, down] = [overlapAlong(a, b, "x"), overlapAlong(a, b, "y")];
  const [from, to] = [Math.max(across[0], down[0]), Math.min(across[1], down[1])];
  return from < to && to > 1 ? from : Infinity;
}

const badgeOf = (anchor: Point): Piece => ({ anchor, offset: { x: 0, y: 0 }, size: { x: badgeSide, y: badgeSide } });

export const sizeOfName = (lines: string[]): Point => ({
  x: 5.9 * Math.max(...lines.map((line) => line.length)),
  y: 13 * lines.length - 3,
});

function nameOf({ x, y, label }: Territory): Piece {
  return {
    anchor: { x, y },
    offset: { x: label.x - x, y: label.y - y },
    size: sizeOfName(label.lines),
  };
}

/** Puts each tab on the first side that has room until the badges stop growing, or else on the roomiest. */
function placeTabs(territories: Territory[], badges: Piece[], growth: number): Map<string, TabSide> {
  const sides = Object.keys(tabSides) as TabSide[];
  const names = territories.map(nameOf);
  const choices = territories.map((anchor, own) => {
    const others = badges.filter((_, i) => i !== own);
    const tabs = sides.map((side) => {
      const piece = { anchor, offset: tabSides[side], size: tabSize };
      // A drawing leaves room on the right. Of the other sides, one that covers no name is a little better.
      const coversName = side !== "right" && names.some((name) => collision(piece, name) <= 1);
      const most = coversName ? growth - 0.01 : growth;
      return { side, piece, until: Math.min(most, ...others.map((badge) => collision(piece, badge))) };
    });
    return { id: anchor.id, tabs, freeSides: tabs.filter(({ until }) => until === growth).length };
  });
  const taken: Piece[] = [];
  const placed = new Map<string, TabSide>();
  // Those with the least choice go first.
  for (const { id, tabs } of choices.toSorted((a, b) => a.freeSides - b.freeSides)) {
    const { side, piece } = tabs
      .map((tab) => ({ ...tab, until: Math.min(tab.until, ...taken.map((other) => collision(tab.piece, other))) }))
      .reduce((best, tab) => (tab.until > best.until ? tab : best));
    taken.push(piece);
    placed.set(id, side);
  }
  return placed;
}

export function crowdingOf(territories: Territory[]): Crowding {
  const badges = territories.map(badgeOf);
  const soonest = (piece: Piece, own: number) =>
    Math.min(...badges.map((badge, i) => (i === own ? Infinity : collision(piece, badge))));
  const names = new Map<string, number>();
  const shown: { name: Piece; until: number }[] = [];
  for (const [i, territory] of territories.entries()) {
    const name = nameOf(territory);
    // Of two names that meet, the later gives way, unless the earlier has gone by then.
    const meetings = shown.map((other) => ({ ...other, at: collision(name, other.name) }));
    const first = Math.min(soonest(name, i), ...meetings.flatMap(({ at, until }) => (at < until ? [at] : [])));
    const until = Math.max(1, Math.min(illegible - 0.01, first));
    shown.push({ name, until });
    names.set(territory.id, until);
  }
  // A few badges that touch are better than all being small.
  const limits = badges.map(soonest).sort((a, b) => a - b);
  const growth = Math.max(1, Math.min(illegible, limits[Math.floor(limits.length / 12)] ?? 1));
  return { badges: growth, names, tabs: placeTabs(territories, badges, growth) };
}
