import type { Analysis, Finding } from "../../wire.gen";

/** What has been worked out of one seat's review. */
export interface Progress {
  /** How many parts there are, once the first has told. */
  parts?: number;
  done: number;
  /** The turns that were judged, and how many of those were mistakes or too close to call. */
  turns: number;
  mistakes: number;
  close: number;
  /** The turns that were passed over: the early ones of a long game, and those with too many armies. */
  omitted: number;
  tooLarge: number;
  /** What the dice of the judged turns added to the chance of winning. */
  luck: number;
  /** The costliest mistakes, the worst first. */
  worst: Finding[];
  /** The turn that came nearest to being a mistake. */
  nearest?: Finding;
  /** The best way on, in a game that is not over. */
  best?: Finding;
}

export const notBegun: Progress = {
  done: 0,
  turns: 0,
  mistakes: 0,
  close: 0,
  omitted: 0,
  tooLarge: 0,
  luck: 0,
  worst: [],
};

const mostShown = 3;

export const isComplete = ({ parts, done }: Progress) => parts !== undefined && done >= parts;

const byLoss = (a: Finding, b: Finding) => b.loss - a.loss;

export function withPart(before: Progress, { parts, omitted = 0, grade, luck = 0, finding }: Analysis): Progress {
  const now = { ...before, parts, omitted, done: before.done + 1, luck: before.luck + luck };
  const judged = { ...now, turns: now.turns + 1 };
  const found = finding ? [finding] : [];
  switch (grade) {
    case undefined:
      return now;
    case "to-play":
      return { ...now, best: finding };
    case "too-large":
      return { ...now, tooLarge: now.tooLarge + 1 };
    case "sound":
      return judged;
    case "close":
      return { ...judged, close: now.close + 1, nearest: found.concat(now.nearest ?? []).sort(byLoss)[0] };
    case "mistake":
      return {
        ...judged,
        mistakes: now.mistakes + 1,
        worst: [...now.worst, ...found].sort(byLoss).slice(0, mostShown),
      };
  }
}
