import type { Legal } from "../../../wire.gen";

export type Piece = "armies" | "weapons";

/** Builds not yet sent, by place. */
export type Draft = Record<string, Partial<Record<Piece, number>>>;

/** What may be built, and the builds that a weapon costs (H3). */
export type Budget = Pick<Legal, "place" | "arm"> & { weaponCost: number };

const spent = (draft: Draft, { weaponCost }: Budget) =>
  Object.values(draft).reduce((sum, { armies = 0, weapons = 0 }) => sum + armies + weapons * weaponCost, 0);

export const buildsLeft = (draft: Draft, budget: Budget) => (budget.place?.max ?? 0) - spent(draft, budget);

export const countAt = (draft: Draft, place: string, piece: Piece) => draft[place]?.[piece] ?? 0;

/** The most of a piece that the place could get, given what the draft spends elsewhere. */
export function room(draft: Draft, budget: Budget, place: string, piece: Piece): number {
  const cost = piece === "weapons" ? budget.weaponCost : 1;
  const affordable = Math.floor(buildsLeft(draft, budget) / cost) + countAt(draft, place, piece);
  if (piece === "weapons") return Math.min(budget.arm?.[place] ?? 0, affordable);
  return budget.place?.territories.includes(place) ? affordable : 0;
}

/** The draft with as near to `wanted` of a piece at the place as there is room for. */
export function withCount(draft: Draft, budget: Budget, place: string, piece: Piece, wanted: number): Draft {
  const count = Math.max(0, Math.min(wanted, room(draft, budget, place, piece)));
  return { ...draft, [place]: { ...draft[place], [piece]: count } };
}

/** Builds spent from elsewhere, by a hint or another tab, may leave too few for a draft. It then starts again. */
export const ifAffordable = (draft: Draft, budget: Budget): Draft => (buildsLeft(draft, budget) >= 0 ? draft : {});

export function draftMoves(draft: Draft): string[] {
  return Object.entries(draft).flatMap(([place, { armies, weapons }]) => [
    ...(armies ? [`place ${place} ${armies}`] : []),
    ...(weapons ? [`arm ${place} ${weapons}`] : []),
  ]);
}
