import assert from "node:assert/strict";
import { test } from "node:test";
import type { Plan } from "../wire.gen";
import { buildsInWords, placesOf, planMarks, stepInWords } from "./plan";

const plan: Plan = {
  trades: 1,
  armies: { peru: 5, siam: 1 },
  weapons: { japan: 2 },
  steps: [
    { kind: "salvo", from: ["japan", "pacific"], to: "brazil", weapons: 3, undoubled: true },
    { kind: "attack", from: ["peru"], to: "brazil", armies: 4 },
    { kind: "move", from: ["brazil"], to: "venezuela", armies: 1, weapons: 2 },
  ],
};
const upper = (id: string) => id.toUpperCase();

test("a plan's places come once each, in order, and a salvo's sites are only kept bright", () => {
  assert.deepEqual(placesOf(plan), ["peru", "siam", "japan", "brazil", "venezuela"]);
  assert.equal(planMarks(plan).roles?.pacific, "involved");
  assert.equal(planMarks({}).dim, false);
});

test("a plan is put into words", () => {
  assert.equal(
    buildsInWords(plan, upper),
    "Trade 1 set. Place 5 armies in PERU and 1 army in SIAM. Build 2 weapons in JAPAN.",
  );
  assert.deepEqual(
    plan.steps?.map((step) => stepInWords(step, upper)),
    [
      "Fire 3 weapons at BRAZIL from JAPAN and PACIFIC, undoubled.",
      "Attack BRAZIL from PERU, and move in 4.",
      "Move 1 army and 2 weapons from BRAZIL to VENEZUELA.",
    ],
  );
});
