import { useState } from "preact/hooks";
import { type Budget, buildsLeft, countAt, type Draft, ifAffordable, type Piece, room, withCount } from "./draft";

/** A draft of builds, with the place and the piece that the player is working on. */
export function useDraft(budget: Budget) {
  const [kept, setDraft] = useState<Draft>({});
  const [site, setSite] = useState<string>();
  const [piece, setPiece] = useState<Piece>("armies");
  const draft = ifAffordable(kept, budget);
  return {
    draft,
    site,
    piece,
    setPiece,
    left: buildsLeft(draft, budget),
    here: site ? countAt(draft, site, piece) : 0,
    most: site ? room(draft, budget, site, piece) : 0,
    setHere: (count: number) => site && setDraft(withCount(draft, budget, site, piece, count)),
    add(place: string, kind: Piece, change: number) {
      setDraft(withCount(draft, budget, place, kind, countAt(draft, place, kind) + change));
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
