import assert from "node:assert/strict";
import { test } from "node:test";
import { crowdingOf } from "./crowding";
import type { Territory } from "./geography";

function at(name: string, x: number, y: number): Territory {
  return { id: name, name, x, y, outline: "", label: { x, y: y + 26, lines: [name] } };
}

test("names with room last until they are illegible", () => {
  const { badges, names } = crowdingOf([at("Peru", 0, 0), at("Chad", 300, 0), at("Mali", 0, 300)]);
  assert.deepEqual([badges, ...names.values()], [1.7, 1.69, 1.69, 1.69]);
});

test("of two names that meet, only the later gives way", () => {
  const { names } = crowdingOf([at("Kazakhstan", 0, 0), at("Mozambique", 59 * 1.25, 0)]);
  assert.deepEqual([...names.values()], [1.69, 1.25]);
});

test("a name gives way to the badge under it, and crowded badges stop growing", () => {
  const { badges, names } = crowdingOf([at("Peru", 0, 0), at("Chad", 0, 69), at("Mali", 45, 69)]);
  assert.equal(names.get("Peru"), 1.5);
  assert.equal(badges, 1.5);
});

test("a count of weapons goes to a side on which no badge or other count can hide it", () => {
  const sides = (...territories: Territory[]) => territories.map(({ id }) => crowdingOf(territories).tabs.get(id));
  assert.deepEqual(sides(at("Peru", 0, 0), at("Chad", 300, 0)), ["right", "right"]);
  assert.deepEqual(sides(at("Peru", 0, 0), at("Chad", 60, 0), at("Mali", 120, 0)), ["left", "above", "right"]);
});
