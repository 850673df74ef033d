import assert from "node:assert/strict";
import { test } from "node:test";
import { blueBuilds, legalOf, viewOf } from "../testing/games";
import type { Line, Pact, PactStatus, Update } from "../wire.gen";
import { emptyState, reduce } from "./reducer";

const line = (text: string): Line => ({ kind: "chat", from: "red", text, position: 0, at: 0 });
const pact = (id: string, status: PactStatus): Pact => ({
  id,
  status,
  text: "an alliance",
  terms: { kind: "alliance", from: "red", to: "blue" },
});

const opening: Update = {
  reset: true,
  you: { seats: ["red"], watchKey: "w" },
  view: viewOf("blue"),
  frames: [blueBuilds(1, 6)],
  seen: 1,
  position: 1,
  hands: { red: ["peru"] },
  legal: legalOf("red"),
  deadline: { seat: "red", remainingMs: 500 },
  talk: [line("one")],
  pacts: [pact("a", "proposed"), pact("b", "proposed")],
};
const opened = reduce(emptyState, opening, 1000);

test("a lobby has no game", () => {
  assert.equal(reduce(emptyState, { reset: true, position: 0 }, 0).game, undefined);
});

test("frames and talk are added to what is known, and the view stays the one before the frames", () => {
  const { game, talk } = reduce(opened, { position: 2, frames: [blueBuilds(2, 7)], talk: [line("two")] }, 0);
  assert.deepEqual(
    game?.frames.map(({ position }) => position),
    [1, 2],
  );
  assert.deepEqual([game?.position, game?.seen], [2, 1]);
  assert.equal(game?.start, opening.view);
  assert.deepEqual(
    talk.map(({ text }) => text),
    ["one", "two"],
  );
});

test("what an update leaves out stays the same object", () => {
  const next = reduce(opened, { position: 1, talk: [], pacts: [] }, 0);
  for (const part of ["you", "talk", "pacts"] as const) assert.equal(next[part], opened[part], part);
  assert.equal(next.game?.hands, opened.game?.hands);
});

test("legal moves and the deadline hold only until the next update", () => {
  assert.deepEqual([opened.game?.legal, opened.deadline], [legalOf("red"), { seat: "red", endsAt: 1500 }]);
  const next = reduce(opened, { position: 1 }, 0);
  assert.deepEqual([next.game?.legal, next.deadline], [undefined, undefined]);
});

test("a changed pact replaces the one with its id, in its place", () => {
  const { pacts } = reduce(opened, { position: 1, pacts: [pact("c", "proposed"), pact("a", "active")] }, 0);
  assert.deepEqual(pacts, [pact("a", "active"), pact("b", "proposed"), pact("c", "proposed")]);
});

test("a reset forgets frames, hands, talk and pacts", () => {
  const view = viewOf("red");
  const { game, talk, pacts } = reduce(opened, { reset: true, view, position: 9, talk: [line("one")] }, 0);
  assert.deepEqual(game, { start: view, frames: [], seen: 0, position: 9, hands: {}, legal: undefined });
  assert.deepEqual([talk, pacts], [[line("one")], []]);
});

test("the state before is left as it was", () => {
  const before = structuredClone(opened);
  reduce(opened, { position: 2, frames: [blueBuilds(2, 7)], talk: [line("two")], pacts: [pact("a", "broken")] }, 0);
  assert.deepEqual(opened, before);
});
