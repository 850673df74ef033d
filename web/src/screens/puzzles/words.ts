import { count } from "../../ui/words";
import type { PuzzleList, PuzzleResult } from "../../wire.gen";

export const puzzlePath = (id: string) => `/puzzles/${id}`;

const twoDigits = (n: number) => String(n).padStart(2, "0");

/** The id of the puzzle of a day on this device's calendar: "2027-01-31". */
export const idOfDay = (day: Date) =>
  `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;

export const isDaily = (id: string) => /^\d{4}-\d\d-\d\d$/.test(id);

/** A daily puzzle's day, at noon, which no change of the clocks can move to another. */
export const dayOf = (id: string) => new Date(`${id}T12:00`);

/** "31 January 2027". */
export const dateInWords = (id: string) =>
  dayOf(id).toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });

/** "Solved in 3 tries, with a nudge". */
export function resultInWords({ tries, help, solved }: PuzzleResult): string {
  const helped = help ? { nudge: ", with a nudge", solution: ", after the solution" }[help] : "";
  if (solved) return `Solved ${tries === 1 ? "at the first try" : `in ${tries} tries`}${helped}`;
  return tries > 0 ? `Not solved after ${count(tries, "try", "tries")}` : "Not solved yet";
}

const mostMarks = 6;

/** A day's result, for others who have yet to play: it has neither the title nor a move. */
export function resultToShare(id: string, { results, streak, today }: PuzzleList): string {
  const result = results[id] ?? { tries: 0 };
  const misses = "💥".repeat(Math.min(mostMarks, result.tries - (result.solved ? 1 : 0)));
  const run = id === today.id && result.onItsDay && streak > 1 ? ` ${streak} days in a row.` : "";
  return `☢️ Nuclear Risk, ${dateInWords(id)}: ${misses}${result.solved ? "✅" : ""} ${resultInWords(result)}.${run}`;
}

/** The next composed puzzle that is not solved, going round from one. After a daily puzzle it is the first such. */
export function nextPuzzle({ chapters, results }: PuzzleList, after?: string) {
  const all = chapters.flatMap(({ puzzles }) => puzzles);
  const from = all.findIndex(({ id }) => id === after) + 1;
  return [...all.slice(from), ...all.slice(0, from)].find(({ id }) => id !== after && !results[id]?.solved);
}
