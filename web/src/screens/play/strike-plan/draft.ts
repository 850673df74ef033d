import type { TargetOrder } from "../../../wire.gen";

/** A strike as the player has ordered it. The app turns it into salvos. */
export interface Draft {
  /** The earlier ones get their weapons first. */
  targets: TargetOrder[];
  undoubled: boolean;
  /** Whether to mend it without asking, for as long as the weapons suffice. */
  mendsItself: boolean;
}

export const draftAt = (...targets: string[]): Draft => ({
  targets: targets.map((target) => ({ target })),
  undoubled: false,
  mendsItself: false,
});

export const hasAll = ({ targets }: Draft, places: string[]): boolean =>
  places.every((place) => targets.some(({ target }) => target === place));

/** Adds the places that are not yet targets or, if all are, takes them out. */
export function toggle(draft: Draft, places: string[]): Draft {
  const targets = hasAll(draft, places)
    ? draft.targets.filter(({ target }) => !places.includes(target))
    : [...draft.targets, ...places.filter((place) => !hasAll(draft, [place])).map((target) => ({ target }))];
  return { ...draft, targets };
}

/** Replaces the order for one target. */
export const amend = (draft: Draft, order: TargetOrder): Draft => ({
  ...draft,
  targets: draft.targets.map((old) => (old.target === order.target ? order : old)),
});
