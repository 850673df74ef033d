import type { Legal } from "../../wire.gen";

export type Piece = "armies" | "weapons";

/** Builds not yet sent, by place. */
export type Draft = Record<string, Partial<Record<Piece, number>>>;

export const spent = (draft: Draft) =>
  Object.values(draft).reduce((sum, { armies = 0, weapons = 0 }) => sum + armies + weapons, 0);

/** The most of a piece that the place could get, given what the draft spends elsewhere. */
export function room(draft: Draft, legal: Legal, place: string, piece: Piece): number {
  const builds = legal.place?.max ?? 0;
  const allowed =
    piece === "weapons" ? (legal.arm?.[place] ?? 0) : legal.place?.territories.includes(place) ? builds : 0;
  return Math.min(allowed, builds - spent(draft) + (draft[place]?.[piece] ?? 0));
}

export function withCount(draft: Draft, place: string, piece: Piece, count: number): Draft {
  return { ...draft, [place]: { ...draft[place], [piece]: count } };
}

export function draftMoves(draft: Draft): string[] {
  return Object.entries(draft).flatMap(([place, { armies, weapons }]) => [
    ...(armies ? [`place ${place} ${armies}`] : []),
    ...(weapons ? [`arm ${place} ${weapons}`] : []),
  ]);
}
