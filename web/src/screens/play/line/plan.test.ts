import assert from "node:assert/strict";
import { test } from "node:test";
import type { Legal, View } from "../../../wire.gen";
import { nextOrder, restOf, withPick } from "./plan";

const plan = { from: "brazil", through: ["peru", "venezuela", "central-america"], keep: 3 };
const combat = (from: string, to: string, maxKeep: number): Legal => ({
  seat: "red",
  step: "combat",
  attacks: [{ from, to: [to], dice: 3, minKeep: 1, maxKeep }],
});

test("a pick lengthens a line, cuts it, or takes back its end", () => {
  assert.equal(withPick(plan, "alberta").through.at(-1), "alberta");
  assert.deepEqual(withPick(plan, "peru").through, ["peru"]);
  assert.deepEqual(withPick(plan, "central-america").through, ["peru", "venezuela"]);
  assert.deepEqual(withPick(plan, "brazil").through, []);
});

test("armies are kept only where the line began", () => {
  assert.deepEqual(nextOrder(plan, combat("brazil", "peru", 9), false), { blitz: "blitz brazil peru keep 3" });
  const territories: View["territories"] = {
    peru: { owner: "red", armies: 9 },
    venezuela: { owner: "blue", armies: 1 },
  };
  const rest = restOf(plan, { territories } as View, "red");
  assert.deepEqual(nextOrder(rest, combat("peru", "venezuela", 9), false), { blitz: "blitz peru venezuela keep 1" });
});

test("a line halts at a triple, a trade, its end, or when only the kept armies are left", () => {
  assert.equal(nextOrder(plan, combat("brazil", "peru", 9), true), "triple");
  assert.equal(nextOrder(plan, { seat: "red", step: "build" }, false), "trade");
  assert.equal(nextOrder(plan, combat("brazil", "peru", 2), false), "spent");
  assert.equal(nextOrder(plan, combat("japan", "kamchatka", 9), false), "spent");
  const occupying: Legal = { seat: "red", step: "occupy", occupy: { from: "brazil", to: "peru", min: 3, max: 9 } };
  assert.equal(nextOrder(plan, occupying, false), "occupy");
  assert.equal(nextOrder({ from: "peru", through: [] }, occupying, false), "arrived");
});
