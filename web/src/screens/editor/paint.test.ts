import assert from "node:assert/strict";
import { test } from "node:test";
import type { PositionDraft, Seat } from "../../wire.gen";
import { dab, moveCard, type Tool, withoutPlayer, withPlayer } from "./paint";
import { edit, redo, replaceWork, undo, work } from "./work";

const start: PositionDraft = {
  rules: "armageddon",
  players: ["red", "blue", "green"],
  turn: "blue",
  territories: { peru: { owner: "blue", armies: 3, weapons: 1 }, siam: { owner: "neutral", armies: 1 } },
};

/** As the draft is sent and stored. */
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

function after(...dabs: [Tool, Seat, string, boolean?][]): PositionDraft {
  const draft = { ...start };
  for (const [tool, seat, id, back = false] of dabs) Object.assign(draft, dab(draft, id, { tool, seat }, back));
  return plain(draft);
}

test("a brush changes one thing, and keeps what can stay", () => {
  const peru = (...dabs: Parameters<typeof after>) => after(...dabs).territories.peru;
  assert.deepEqual(peru(["owner", "red", "peru"]), { owner: "red", armies: 3, weapons: 1 });
  assert.deepEqual(peru(["weapons", "red", "peru", true], ["armies", "red", "peru"]), { owner: "blue", armies: 4 });
  assert.deepEqual(peru(["wasteland", "red", "peru"]), { owner: "blue", armies: 0, weapons: 1, ground: "open" });
  assert.deepEqual(peru(["crater", "red", "peru"], ["armies", "green", "peru"], ["weapons", "red", "peru"]), {
    armies: 0,
    ground: "crater",
    occupants: { green: 1 },
  });
  assert.deepEqual(peru(["crater", "red", "peru"], ["crater", "red", "peru"]), { owner: "red", armies: 1 });
  assert.equal(after(["armies", "red", "siam", true]).territories.siam?.armies, 1);
  assert.deepEqual(after(["weapons", "red", "arctic"], ["armies", "red", "arctic"]).seas, { arctic: { red: 1 } });
});

test("a territory's card is in one place, and a wild may be in several", () => {
  const moved = after(["card", "red", "peru"], ["card", "blue", "peru"]);
  assert.deepEqual(moved.hands, { red: [], blue: ["peru"] });
  assert.deepEqual(after(["card", "red", "peru"], ["card", "red", "peru"]).hands, { red: [] });
  const { deck, traded } = moveCard({ ...start, deck: ["wild"] }, "wild", "traded");
  assert.deepEqual([deck, traded], [["wild"], ["wild"]]);
});

test("nothing names a player who has left, and one who joins takes the neutral land", () => {
  const full: PositionDraft = {
    ...after(
      ["card", "blue", "peru"],
      ["weapons", "blue", "arctic"],
      ["crater", "red", "siam"],
      ["armies", "blue", "siam"],
    ),
    teams: [["red", "blue"]],
    lead: "blue",
    goals: ["out blue", "win"],
    missions: { blue: "land" },
  };
  assert.doesNotMatch(JSON.stringify({ ...full, ...withoutPlayer(full, "blue") }), /blue/);
  assert.equal(withPlayer(start, "orange").territories?.siam?.owner, "orange");
});

test("a stroke is undone at once, and a change of nothing is no step", () => {
  const state = () => [work.value?.draft.title, work.value?.draft.round];
  replaceWork({ draft: start });
  edit({ round: 2 });
  for (const title of ["a", "ab"]) edit({ title }, "title");
  edit({ round: 2 });
  undo();
  assert.deepEqual(state(), [undefined, 2]);
  redo();
  assert.deepEqual(state(), ["ab", 2]);
});
