import assert from "node:assert/strict";
import { test } from "node:test";
import { playerOf, statusOf } from "../../../testing/games";
import type { Rules, View } from "../../../wire.gen";
import { onTheBrink, raceOf } from "./race";

const rulesFor = (goal: string): Rules => ({
  set: "classic",
  options: { goal },
  craters: false,
  weapons: false,
  teams: [["red", "green"]],
});

const view: View = {
  status: { ...statusOf("red"), share: 5 },
  territories: {
    peru: { owner: "red", armies: 1, capital: true },
    brazil: { owner: "green", armies: 1, capital: true },
    egypt: { owner: "blue", armies: 1 },
    siam: { armies: 0, hidden: true, capital: true },
  },
  players: [
    playerOf("red"),
    { ...playerOf("blue"), hidden: true },
    playerOf("green"),
    { ...playerOf("yellow"), out: true },
    playerOf("neutral"),
  ],
};

test("a team counts as one, and a rival in fog only by what is in sight", () => {
  assert.deepEqual(raceOf(rulesFor("share"), view)?.runners, [
    { side: ["red", "green"], has: 2, atLeast: false },
    { side: ["blue"], has: 1, atLeast: true },
  ]);
});

test("a side is on the brink when it lacks one territory", () => {
  const brink = (goal: string) => onTheBrink(raceOf(rulesFor(goal), view) ?? assert.fail()).map(({ side }) => side);
  assert.deepEqual(brink("capitals"), [["red", "green"]]);
  assert.deepEqual(brink("share"), []);
});
