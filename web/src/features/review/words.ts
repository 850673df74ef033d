import { count } from "../../ui/words";
import type { Progress } from "./progress";

/** A difference between two chances. */
export const points = (chance: number) => (chance < 0.005 ? "under 1 point" : count(Math.round(100 * chance), "point"));

export const lossInWords = (loss: number) => (loss < 0.005 ? points(loss) : `−${points(loss)}`);

/** A chance, less a loss. Each is rounded first, so that the three figures on the screen add up. */
export const wholePercent = (chance: number, loss = 0) => `${Math.round(100 * chance) - Math.round(100 * loss)}%`;

export function luckInWords(luck: number, when: string): string {
  const noticeable = 0.02;
  if (Math.abs(luck) < noticeable) return `The dice ${when} made little difference.`;
  return `The dice ${when} were ${luck > 0 ? "kind, and added" : "unkind, and cost"} ${points(Math.abs(luck))}.`;
}

/** What a review has found in all. */
export function summary({ turns, mistakes, close, worst, tooLarge, best }: Progress, isWhole: boolean): string {
  if (turns === 0) return isWhole && !best && tooLarge === 0 ? "There is no turn to review." : "";
  const judged = `${count(turns, "turn")}${isWhole ? "" : " so far"}`;
  const unsure = close > 0 ? ` ${count(close, "turn was", "turns were")} too close to call.` : "";
  if (mistakes > 0) {
    const shown = mistakes > worst.length ? " These cost most." : "";
    return `${count(mistakes, "mistake")} in ${judged}.${unsure}${shown}`;
  }
  const praise = isWhole && close === 0 ? " The strongest bot would have done little better." : "";
  return `No clear mistake in ${judged}.${unsure}${praise}`;
}

/** The turns that were passed over. */
export function omissions({ omitted, tooLarge }: Progress): string {
  return [
    ...(omitted > 0 ? [`A long game’s early turns are left out: ${omitted} here.`] : []),
    ...(tooLarge > 0 ? [`${count(tooLarge, "turn")} had too many armies to judge.`] : []),
  ].join(" ");
}
