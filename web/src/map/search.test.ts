import assert from "node:assert/strict";
import { test } from "node:test";
import { placesNamed } from "./search";

const places = ["Nigeria", "Algeria", "Upper Niger", "Niger", "São Paulo", "Côte d’Or", "Москва"].map((name) => ({
  id: name,
  name,
  x: 0,
  y: 0,
}));
const found = (typed: string) => placesNamed(places, typed).map(({ name }) => name);

test("a whole name comes before a beginning, and that before a later word", () => {
  assert.deepEqual(found("niger"), ["Niger", "Nigeria", "Upper Niger"]);
  assert.deepEqual(found("geria"), ["Nigeria", "Algeria"]);
  assert.deepEqual(found("peru"), []);
});

test("accents, case, spaces and stops need not be typed", () => {
  assert.deepEqual(["saop", "COTE D'OR", "моск"].flatMap(found), ["São Paulo", "Côte d’Or", "Москва"]);
});
