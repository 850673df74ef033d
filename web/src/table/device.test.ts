import assert from "node:assert/strict";
import { test } from "node:test";
import { legalOf, playerOf, viewOf } from "../testing/games";
import type { Line, Pact, Seat, Step, Table, Update, You } from "../wire.gen";
import { Device } from "./device";

interface Turn {
  round?: number;
  out?: Seat;
  step?: Step;
  fog?: boolean;
}

/** A device in red's turn, which red has taken. Red and green are a team. */
function sharedBy(...seats: Seat[]) {
  const device = new Device();
  const tell = (update: Omit<Update, "position">) => device.receive({ position: 0, ...update }, 0);
  const tellYou = (you: Partial<You>) => tell({ you: { seats, watchKey: "w", ...you } });
  /** Sends a turn, and returns who holds the device then. */
  function show(mover: Seat, asked?: Seat, { round = 2, out, step = "combat", fog }: Turn = {}) {
    const players = (["red", "blue", "green"] as const).map((seat) => ({ ...playerOf(seat), out: seat === out }));
    const view = viewOf(mover, round);
    tell({
      view: { ...view, status: { ...view.status, fog }, players },
      hands: Object.fromEntries(seats.map((seat) => [seat, [`${seat}'s card`]])),
      legal: asked && { ...legalOf(asked), step },
    });
    return device.holder.value;
  }
  tell({ table: { phase: "playing", rules: { teams: [["red", "green"]] } } as Table });
  tellYou({});
  show("red", "red");
  device.take("red");
  return { device, tell, tellYou, show };
}

test("a lone player always holds the device, and a spectator never", () => {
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
  assert.equal(show("red", "blue", { step: "intercept" }), undefined);
  assert.deepEqual([device.game.value?.legal?.seat, device.wanted.value], ["blue", undefined]);
  assert.equal(show("red", "red"), undefined);
  assert.deepEqual([device.game.value?.legal, device.wanted.value, device.hasHadIt("red")], [undefined, "red", true]);
  device.take("red");
  assert.deepEqual([device.holder.value, device.game.value?.legal?.seat], ["red", "red"]);
});

test("so he must after the doomsday of the only other", () => {
  const { show } = sharedBy("red", "blue");
  show("red", "blue");
  assert.equal(show("red", "red", { out: "blue" }), undefined);
});

test("one who resigns is not shown the other's cards", () => {
  const { tellYou, show } = sharedBy("red", "blue");
  tellYou({ seats: ["blue"], resigned: ["red"] });
  assert.deepEqual([show("red"), show("blue", "blue")], [undefined, undefined]);
});

test("whichever of two a bot knocks out, the survivor must take it, and then keeps it", () => {
  for (const [out, survivor] of [
    ["red", "blue"],
    ["blue", "red"],
  ] as const) {
    const { device, show } = sharedBy("red", "blue");
    show("green");
    assert.equal(show(survivor, survivor, { round: 3, out }), undefined);
    device.take(survivor);
    assert.equal(show("green", undefined, { round: 4, out }), survivor);
  }
});

test("one who takes it out of turn has his own cards, and not the mover's moves", () => {
  const { device, show } = sharedBy("red", "blue");
  device.pass("blue");
  assert.deepEqual([device.wanted.value, device.game.value?.hands], ["blue", {}]);
  device.take("blue");
  assert.equal(show("red", "red"), "blue");
  const { hands, teammates, legal } = device.game.value ?? {};
  assert.deepEqual([hands, teammates, legal, device.wanted.value], [{ blue: ["blue's card"] }, {}, undefined, "red"]);
});

test("a holder sees his teammate's cards, and his own private lines and pacts", () => {
  const { device, tell, tellYou } = sharedBy("red", "blue", "green");
  const line = (text: string, parts: Partial<Line>): Line => ({ kind: "chat", text, position: 0, at: 1, ...parts });
  const pact = (id: string, from: Seat, isPrivate: boolean): Pact => ({
    ...{ id, status: "active", text: "", private: isPrivate },
    terms: { kind: "alliance", from, to: "yellow" },
  });
  tell({
    talk: [
      line("open", { from: "blue" }),
      line("team", { from: "green", team: true, private: true }),
      line("to blue", { from: "yellow", to: "blue", private: true }),
      line("done", { kind: "deputy", from: "blue", private: true }),
    ],
    pacts: [pact("open pact", "blue", false), pact("blue's", "blue", true), pact("green's", "green", true)],
  });
  const known = () => [...device.talk.value.map(({ text }) => text), ...device.pacts.value.map(({ id }) => id)];
  assert.deepEqual(device.game.value?.teammates, { green: ["green's card"] });
  assert.deepEqual(known(), ["open", "team", "open pact"]);
  device.pass("blue");
  assert.deepEqual(known(), ["open", "open pact"]);
  device.take("blue");
  assert.deepEqual(known(), ["open", "to blue", "done", "open pact", "blue's"]);
  assert.equal(device.missedLines().length, 3);
  tellYou({ seats: ["red", "green"], resigned: ["blue"] });
  device.take("blue");
  assert.deepEqual([known(), device.missedLines()], [["open", "to blue", "open pact"], []]);
});

test("in fog there is no game until the side whose map it is has taken the device", () => {
  const { device, tellYou, show } = sharedBy("red", "blue");
  tellYou({ eyes: "blue" });
  show("blue", "blue", { fog: true });
  device.take("red");
  assert.deepEqual([device.holder.value, device.game.value, device.wanted.value], [undefined, undefined, "blue"]);
  device.take("blue");
  assert.equal(device.game.value?.legal?.seat, "blue");
});

test("teammates in fog need not hide the map from each other", () => {
  const { device, tellYou, show } = sharedBy("red", "green");
  tellYou({ eyes: "red" });
  assert.deepEqual([show("green", "green", { fog: true }), device.isCovered.value], [undefined, false]);
});
