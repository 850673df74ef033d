import type { RoundStats, Standing, Stats } from "../wire.gen";
import type { Graph, Point } from "./Plot";

export type Measure = "armies" | "territories" | "weapons" | "chance";

export const measureNames: Record<Measure, string> = {
  chance: "Chances",
  armies: "Armies",
  territories: "Territories",
  weapons: "Weapons",
};

export const hasChances = ({ rounds }: Stats) => rounds.some(({ players }) => players.some(({ chance }) => chance));

export const measured = (standing: Standing | undefined, measure: Measure) => standing?.[measure] ?? 0;

export const formatted = (value: number, measure: Measure) =>
  measure === "chance" ? `${Math.round(value * 100)}%` : String(value);

/** From 0 to at least `most`, in at most `steps` steps of 1, 2 or 5 times a power of ten. */
function roundNumbers(most: number, steps: number): number[] {
  const least = Math.max(1, most / steps);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, i) => i * step);
}

/** The last standing at or before a position. */
export const roundAt = ({ rounds }: Stats, position: number): RoundStats | undefined =>
  rounds.findLast((round) => round.position <= position) ?? rounds[0];

/**
 * One measure over a game. `xOf` places a position of the game on the x axis, and `steps` is the most lines
 * that the y axis has room for.
 */
export function graphOf(stats: Stats, measure: Measure, xOf: (position: number) => number, steps: number): Graph {
  const { rounds, turningPoints = [] } = stats;
  const series = (rounds[0]?.players ?? [])
    .filter(({ seat }) => seat !== "neutral")
    .map(({ seat }) => {
      const valueIn = ({ players }: RoundStats) =>
        measured(
          players.find((player) => player.seat === seat),
          measure,
        );
      return { seat, points: rounds.map((round): Point => [xOf(round.position), valueIn(round)]) };
    });
  const most = Math.max(0, ...series.map(({ points }) => Math.max(...points.map(([, y]) => y))));
  const levels =
    measure === "chance" ? Array.from({ length: steps + 1 }, (_, i) => i / steps) : roundNumbers(most, steps);
  const pinOf = ({ position, seat }: (typeof turningPoints)[number]): Point => {
    const x = xOf(position);
    return [x, heightAt(series.find((line) => line.seat === seat)?.points ?? [], x)];
  };
  return {
    series,
    from: xOf(rounds[0]?.position ?? 0),
    to: xOf(rounds.at(-1)?.position ?? 0),
    xTicks: rounds.slice(0, -1).map(({ round, position }) => ({ at: xOf(position), label: String(round) })),
    yTicks: levels.map((at) => ({ at, label: formatted(at, measure) })),
    pins: measure === "chance" ? turningPoints.map(pinOf) : [],
  };
}

/** The y of a line at any x. */
export function heightAt(points: Point[], x: number): number {
  const i = points.findLastIndex(([px]) => px <= x);
  const [x0, y0] = points[i] ?? points[0] ?? [0, 0];
  const [x1, y1] = points[i + 1] ?? [x0, y0];
  return x1 > x0 ? y0 + ((y1 - y0) * (x - x0)) / (x1 - x0) : y0;
}
