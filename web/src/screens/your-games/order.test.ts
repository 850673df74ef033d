import assert from "node:assert/strict";
import { test } from "node:test";
import type { Sitter } from "../../wire.gen";
import { type Listed, sectionsOf } from "./order";

const red: Sitter = { seat: "red", kind: "person", name: "Ann" };
const blue: Sitter = { seat: "blue", kind: "person", name: "Bo" };

function game(key: string, differences: Partial<Listed> = {}): Listed {
  const rules = { set: "classic", options: {}, craters: false, weapons: false };
  const usual = { phase: "playing", waiting: "red", round: 1, updated: 1 } as const;
  return { key, rules, seats: [red, blue], yours: ["red"], ...usual, ...differences };
}

test("your turn comes first, and the least time left first of all", () => {
  const sections = sectionsOf([
    game("old", { phase: "finished", ended: 1, updated: 9 }),
    game("new", { phase: "finished", ended: 2 }),
    game("theirs", { waiting: "blue", endsAt: 1 }),
    game("resigned", { seats: [{ ...red, resigned: true }, blue] }),
    game("bot", { seats: [red, { ...blue, kind: "bot" }] }),
    game("no clock"),
    game("later", { endsAt: 20 }),
    game("soon", { endsAt: 10 }),
  ]);
  assert.deepEqual(
    sections.map(([heading, games]) => `${heading}: ${games.map(({ key }) => key)}`),
    ["Your turn: soon,later,no clock,bot", "Waiting: theirs,resigned", "Finished: new,old"],
  );
});
