import { useState } from "preact/hooks";
import type { Legal } from "../../wire.gen";

type Piece = "armies" | "weapons";

/** Builds not yet sent, by place. */
type Draft = Record<string, Partial<Record<Piece, number>>>;

const spent = (draft: Draft) =>
  Object.values(draft).reduce((sum, { armies = 0, weapons = 0 }) => sum + armies + weapons, 0);

/** The most of a piece that the place could get, given what the draft spends elsewhere. */
function room(draft: Draft, legal: Legal, place: string, piece: Piece): number {
  const builds = legal.place?.max ?? 0;
  const allowed =
    piece === "weapons" ? (legal.arm?.[place] ?? 0) : legal.place?.territories.includes(place) ? builds : 0;
  return Math.min(allowed, builds - spent(draft) + (draft[place]?.[piece] ?? 0));
}

export function draftMoves(draft: Draft): string[] {
  return Object.entries(draft).flatMap(([place, { armies, weapons }]) => [
    ...(armies ? [`place ${place} ${armies}`] : []),
    ...(weapons ? [`arm ${place} ${weapons}`] : []),
  ]);
}

/** A draft of builds, with the place and the piece that the player is working on. */
export function useDraft(legal: Legal) {
  const [kept, setDraft] = useState<Draft>({});
  const [site, setSite] = useState<string>();
  const [piece, setPiece] = useState<Piece>("armies");
  const builds = legal.place?.max ?? 0;
  // Builds spent from elsewhere, by a hint or another tab, may leave too few for the draft.
  const draft = spent(kept) <= builds ? kept : {};

  function set(place: string, kind: Piece, wanted: number) {
    const count = Math.max(0, Math.min(wanted, room(draft, legal, place, kind)));
    setDraft({ ...draft, [place]: { ...draft[place], [kind]: count } });
  }

  return {
    draft,
    site,
    piece,
    setPiece,
    left: builds - spent(draft),
    here: site ? (draft[site]?.[piece] ?? 0) : 0,
    most: site ? room(draft, legal, site, piece) : 0,
    setHere: (count: number) => site && set(site, piece, count),
    add(place: string, kind: Piece, change: number) {
      set(place, kind, (draft[place]?.[kind] ?? 0) + change);
      setSite(place);
      setPiece(kind);
    },
    reset() {
      setDraft({});
      setSite(undefined);
    },
  };
}

export type Drafting = ReturnType<typeof useDraft>;
