import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import type { Scene } from "../../playback/playback";
import { legalOf, playerOf, viewOf } from "../../testing/games";
import type { Seat, You } from "../../wire.gen";
import { Device } from "./device";

/** A device in red's turn, which red has taken. */
function sharedBy(...seats: Seat[]) {
  const you = signal<You>({ seats, watchKey: "w" });
  const scene = signal<Scene | undefined>(undefined);
  const device = new Device(you, scene);
  /** Puts a turn on screen, and returns whose cards are shown. */
  function show(mover: Seat, asked?: Seat, { round = 2, out }: { round?: number; out?: Seat } = {}) {
    const players = (["red", "blue", "green"] as const).map((seat) => ({ ...playerOf(seat), out: seat === out }));
    scene.value = {
      view: { ...viewOf(mover, round), players },
      position: 0,
      hands: {},
      legal: asked && legalOf(asked),
    };
    return device.holder.value;
  }
  show("red", "red");
  device.take("red");
  return { device, you, show };
}

test("a lone player's cards are always shown, and a spectator has none", () => {
  assert.equal(sharedBy("blue").show("green"), "blue");
  assert.equal(sharedBy().show("red"), undefined);
});

test("the device is held for one turn, also while a bot answers", () => {
  const { show } = sharedBy("red", "blue");
  assert.deepEqual([show("red"), show("red", "red")], ["red", "red"]);
  assert.deepEqual([show("green"), show("red", "red", { round: 3 })], [undefined, undefined]);
});

test("after another has intercepted, the mover must take it back", () => {
  const { device, show } = sharedBy("red", "blue");
  assert.deepEqual([show("red", "blue"), show("red", "red")], [undefined, undefined]);
  device.take("red");
  assert.equal(device.holder.value, "red");
});

test("so he must after the doomsday of the only other", () => {
  const { show } = sharedBy("red", "blue");
  show("red", "blue");
  assert.equal(show("red", "red", { out: "blue" }), undefined);
});

test("one who resigns is not shown the other's cards", () => {
  const { you, show } = sharedBy("red", "blue");
  you.value = { ...you.value, seats: ["blue"], resigned: ["red"] };
  assert.deepEqual([show("red"), show("blue", "blue")], [undefined, undefined]);
});

test("whichever of two a bot knocks out, the survivor must take it, and then keeps it", () => {
  for (const [out, survivor] of [
    ["red", "blue"],
    ["blue", "red"],
  ] as const) {
    const { device, show } = sharedBy("red", "blue");
    assert.equal(show(survivor, survivor, { round: 3, out }), undefined);
    device.take(survivor);
    assert.equal(show("green", undefined, { round: 4, out }), survivor);
  }
});
