import assert from "node:assert/strict";
import { test } from "node:test";
import type { PuzzleList } from "../../wire.gen";
import { dayOf, idOfDay, nextPuzzle, resultToShare } from "./words";

const list: PuzzleList = {
  today: { id: "2027-01-31", title: "The bridge" },
  chapters: [{ id: "c", title: "", summary: "", puzzles: ["a", "b", "c"].map((id) => ({ id, title: id })) }],
  results: {
    b: { tries: 1, solved: true },
    "2027-01-31": { tries: 3, help: "nudge", solved: true, onItsDay: true },
    "2027-01-02": { tries: 1, solved: true, onItsDay: true },
  },
  streak: 4,
  longestStreak: 4,
};

test("a shared result has the tries, the help and today's streak, and no title", () => {
  assert.equal(
    resultToShare("2027-01-31", list),
    "☢️ Nuclear Risk, 31 January 2027: 💥💥✅ Solved in 3 tries, with a nudge. 4 days in a row.",
  );
  assert.equal(resultToShare("2027-01-02", list), "☢️ Nuclear Risk, 2 January 2027: ✅ Solved at the first try.");
});

test("the next puzzle is the next that is not solved, going round", () => {
  assert.deepEqual(
    ["a", "c", "2027-01-31"].map((after) => nextPuzzle(list, after)?.id),
    ["c", "a", "a"],
  );
});

test("a day's id is its date on this device", () => {
  assert.equal(idOfDay(new Date(2027, 2, 4, 23, 59)), "2027-03-04");
  assert.equal(idOfDay(dayOf("2027-03-28")), "2027-03-28");
});
