import { batch, computed, signal } from "@preact/signals";
import { collection } from "../../ui/preference";
import type { PositionDraft } from "../../wire.gen";

/** The position that is being made. */
export interface Work {
  draft: PositionDraft;
  /** A file that has the map, if no list of maps does, and the table that has its drawing. */
  mapFile?: { record: string; table?: string };
  /** What to tell the author of where it came from, until he changes it. */
  notice?: string;
}

/** A browser has one, which all its tabs show. */
const stored = collection<Work | null>("position", null);
export const work = stored.all;

const mostUndone = 200;
const past = signal<Work[]>([]);
const future = signal<Work[]>([]);
let lastStroke: unknown;

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Changes with the same `stroke`, such as those of one drag or one field, are undone together. */
export function replaceWork(next: Work, stroke?: unknown): void {
  const now = work.peek();
  batch(() => {
    if (now && (stroke === undefined || stroke !== lastStroke)) past.value = [...past.value.slice(1 - mostUndone), now];
    future.value = [];
    lastStroke = stroke;
    stored.change(() => next);
  });
}

export type Change = Partial<PositionDraft> | ((draft: PositionDraft) => Partial<PositionDraft>);

/** Changes the draft. A change that leaves it as it is makes no step to undo. */
export function edit(change: Change, stroke?: unknown): void {
  const now = work.peek();
  if (!now) return;
  const draft = { ...now.draft, ...(typeof change === "function" ? change(now.draft) : change) };
  if (JSON.stringify(draft) !== JSON.stringify(now.draft)) replaceWork({ draft, mapFile: now.mapFile }, stroke);
}

function step(from: typeof past, to: typeof past): void {
  const [now, next] = [work.peek(), from.value.at(-1)];
  if (!now || !next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, now];
    lastStroke = undefined;
    stored.change(() => next);
  });
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);
