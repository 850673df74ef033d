import assert from "node:assert/strict";
import { test } from "node:test";
import type { GameEvent } from "../wire.gen";
import { type Blow, fatalBlow } from "./blow";

const onRed = (kind: GameEvent["kind"], more: Partial<GameEvent> = {}): GameEvent => ({
  kind,
  text: "",
  seat: "blue",
  other: "red",
  to: "peru",
  ...more,
});
const impact = onRed("impact", { killed: 1 });

const cases: [string, GameEvent[], Blow["how"], Blow["by"]][] = [
  ["a conquest", [onRed("impact", { killed: 1, to: "siam" }), onRed("roll"), onRed("conquest")], "dice", "blue"],
  ["a conquest out of the fog", [onRed("overrun")], "dice", "blue"],
  ["a salvo", [impact, onRed("wasteland")], "salvo", "blue"],
  ["a salvo that finishes a battle", [onRed("roll"), impact, onRed("conquest")], "salvo", "blue"],
  [
    "a salvo, after which he fires back",
    [impact, onRed("doomsday", { seat: "red" }), onRed("impact", { seat: "red", other: "green", killed: 3 })],
    "salvo",
    "blue",
  ],
  ["a doomsday", [onRed("doomsday"), impact], "doomsday", "blue"],
  ["a triple", [onRed("roll", { triple: true }), onRed("crater")], "triple", "blue"],
  ["a card", [onRed("strike"), onRed("crater")], "card", "blue"],
  [
    "a crater's toll",
    [onRed("conquest", { to: "siam" }), onRed("toll", { seat: "red", other: undefined })],
    "toll",
    "red",
  ],
  [
    "his own attack",
    [onRed("roll", { seat: "red", other: "blue", from: "peru", to: "brazil", lost: 1 })],
    "attack",
    "red",
  ],
];

for (const [name, events, how, by] of cases) {
  test(`the fatal blow of ${name}`, () => assert.deepEqual(fatalBlow("red", events), { how, by, place: "peru" }));
}
