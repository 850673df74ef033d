import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../../testing/catalogue";
import type { Seat } from "../../wire.gen";
import { conflictsOf } from "./settings";

const conflicts = (goal: string, ...others: Seat[]) =>
  conflictsOf(
    { set: "fallout", options: { goal }, teams: { red: "A", blue: "A" } },
    ["red", "blue", ...others],
    catalogue,
  )
    .map(({ text }) => text)
    .join(" ");

test("the catalogue says which teams could start with their share", () => {
  assert.equal(conflicts("share", "green"), "A team of 2 among 3 could start with its 60% share of the land.");
  assert.equal(conflicts("share", "green", "yellow"), "");
});

test("the catalogue says how large a team may be, and which goal allows none", () => {
  assert.match(conflicts("conquest"), /needs two sides/);
  assert.match(conflicts("missions", "green"), /^Missions are for players alone/);
});
