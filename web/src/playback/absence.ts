import { applyChange } from "../table/change";
import type { Game } from "../table/reducer";
import type { Frame, Seat, View } from "../wire.gen";

/** The frames that have come since a seat last moved in its own turn, or since set-up, and the view before them. */
export function absenceOf(seat: Seat, { start, frames }: Game): { before: View; frames: Frame[] } {
  let [view, before, first] = [start, start, 0];
  for (const [i, frame] of frames.entries()) {
    const { round, mover } = view.status;
    view = applyChange(view, frame.change);
    if (round === 0 || (mover === seat && frame.seat === seat)) [before, first] = [view, i + 1];
  }
  return { before, frames: frames.slice(first) };
}

/** The last position that the viewer has surely seen. On a shared device the server knows only when any of them moved. */
export function lastSeenIn(game: Game): number {
  if (!game.takenBy) return game.seen;
  const [first] = absenceOf(game.takenBy, game).frames;
  return first ? first.position - 1 : game.position;
}
