import assert from "node:assert/strict";
import { test } from "node:test";
import { legalOf, viewOf } from "../../../testing/games";
import type { Seat } from "../../../wire.gen";
import { fallout } from "./fallout";
import { thermonuclear } from "./thermonuclear";

function adviceUnderFire(goal: string, seat: Seat, mover = seat) {
  const view = viewOf(mover);
  view.status.salvo = { seat, target: "peru", weapons: 2 };
  const legal = {
    ...legalOf("red"),
    step: "intercept" as const,
    intercept: { sites: { peru: 1 }, max: 1, outcomes: [] },
  };
  return thermonuclear.goals.find(({ name }) => name === goal)?.advise(view, legal).text ?? "";
}

test("the coach names whoever fired, and promises no rescue that cannot be made", () => {
  assert.match(adviceUnderFire("Intercept", "green"), /^Green fires back!.*Shoot down what you can\.$/);
  assert.match(adviceUnderFire("Intercept", "blue"), /^Blue fires back!/);
});

test("a salvo in Green's own turn is not called a doomsday", () => {
  assert.match(adviceUnderFire("Set off a doomsday", "green", "red"), /^Doomsday!/);
  assert.doesNotMatch(adviceUnderFire("Set off a doomsday", "green"), /Doomsday/);
});

test("Africa's bonus is said to go to whoever holds it", () => {
  assert.match(fallout.goals.find(({ rule }) => rule === "F6")?.moral ?? "", /whoever holds the rest of Africa/);
});
