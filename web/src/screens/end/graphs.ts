import type { Rules, Seat, Stats } from "../../wire.gen";
import type { Graph, Point } from "./Plot";

export type Measure = "territories" | "armies" | "weapons" | "chance";

/** What there is to measure in a game. Winning chances are told only once it has finished. */
export function measuresOf({ weapons }: Rules, stats?: Stats): Measure[] {
  const measures: Measure[] = ["territories", "armies"];
  if (weapons) measures.push("weapons");
  if (stats?.chances) measures.push("chance");
  return measures;
}

export const formatted = (value: number, measure: Measure) =>
  measure === "chance" ? `${Math.round(value * 100)}%` : String(value);

/** A seat's measure against the game's position: by turn for chances, and by round for the rest. */
export function lineOf({ rounds, chances = [] }: Stats, measure: Measure, seat: Seat): Point[] {
  if (measure === "chance") return chances.map(({ position, seats }) => [position, seats[seat] ?? 0]);
  return rounds.map(({ position, players }) => [position, players.find((each) => each.seat === seat)?.[measure] ?? 0]);
}

/** The latest y of a line, at any x. */
export const readingAt = (line: Point[], x: number) => (line.findLast(([at]) => at <= x) ?? line[0])?.[1] ?? 0;

/** A position of the game as an index into its rounds, with a fraction for the part of a round gone. */
export function roundIndex({ rounds }: Stats, position: number): number {
  const i = Math.max(
    0,
    rounds.findLastIndex((round) => round.position <= position),
  );
  const [start, end] = [rounds[i]?.position ?? 0, rounds[i + 1]?.position];
  return end === undefined ? i : i + (position - start) / (end - start);
}

/** From 0 to at least `most`, in at most `steps` steps of 1, 2 or 5 times a power of ten. */
function roundNumbers(most: number, steps: number): number[] {
  const least = Math.max(1, most / steps);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, i) => i * step);
}

/** A fallen player's line ends where it reaches nothing for good. */
const untilOut = (line: Point[]) => line.slice(0, line.findLastIndex(([, y]) => y > 0) + 2);

/** One measure over a game. `xOf` places a position on the x axis, and the y axis has room for `steps` lines. */
export function graphOf(stats: Stats, measure: Measure, xOf: (position: number) => number, steps: number): Graph {
  const { rounds, turningPoints = [] } = stats;
  const series = (rounds[0]?.players ?? []).map(({ seat }) => {
    const line = lineOf(stats, measure, seat).map(([position, y]): Point => [xOf(position), y]);
    return { seat, points: measure === "weapons" ? line : untilOut(line) };
  });
  const most = series.flatMap(({ points }) => points).reduce((top, [, y]) => Math.max(top, y), 0);
  const isChance = measure === "chance";
  const levels = isChance ? Array.from({ length: steps + 1 }, (_, i) => i / steps) : roundNumbers(most, steps);
  return {
    series,
    from: xOf(rounds[0]?.position ?? 0),
    to: xOf(rounds.at(-1)?.position ?? 0),
    xTicks: rounds.slice(0, -1).map(({ round, position }) => ({ at: xOf(position), label: String(round) })),
    yTicks: levels.map((at) => ({ at, label: formatted(at, measure) })),
    pins: isChance ? turningPoints.map(({ position, before }) => [xOf(position), before]) : [],
  };
}
