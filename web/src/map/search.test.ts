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

test("nor need letters with a stroke, joined letters, or those of one alphabet alone", () => {
  const typedAs = {
    Łódź: "lodz",
    Tromsø: "tromso",
    "Đà Nẵng": "da nang",
    Ħamrun: "hamrun",
    Diyarbakır: "diyarbakir",
    İzmir: "izmir",
    Gießen: "giessen",
    Ærø: "aero",
    Þórshöfn: "thorshofn",
    Ísafjörður: "isafjordur",
    Œuilly: "oeuilly",
    Ĳssel: "ijssel",
    Gəncə: "gence",
    Hawaiʻi: "hawaii",
    Βόλος: "ΒΟΛΟΣ",
  };
  for (const [name, typed] of Object.entries(typedAs))
    for (const text of [typed, name]) assert.equal(placesNamed([{ id: "it", name, x: 0, y: 0 }], text).length, 1, text);
});
