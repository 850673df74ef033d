import { collection } from "../../ui/preference";
import { notBegun, type Progress } from "./progress";

interface Kept {
  id: string;
  progress: Progress;
}

/** A review holds a few positions, which on the largest map come to some 60 KB. */
const mostKept = 12;

/** The latest reviews, the newest first. A change to Progress or to a Finding needs a new number in the name. */
const kept = collection<Kept[]>("reviews.1", []);

export const progressOf = (id: string): Progress => kept.all.value.find((each) => each.id === id)?.progress ?? notBegun;

/** Keeps a review, unless another tab has come further with it. */
export function keep(id: string, progress: Progress): void {
  kept.change((stored) =>
    stored.some((each) => each.id === id && each.progress.done >= progress.done)
      ? stored
      : [{ id, progress }, ...stored.filter((each) => each.id !== id)].slice(0, mostKept),
  );
}

/** A short name for a file's text, by FNV-1a. A page that is served over plain HTTP has no crypto.subtle. */
export function nameOfText(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}
