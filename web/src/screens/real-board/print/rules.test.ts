import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { variants } from "./rules";

const book = readFileSync("../docs/rules.md", "utf8");
const allRules = [...book.matchAll(/^- \*\*([A-Z]\d+)\*\*/gm)].map(([, id]) => id ?? "");

for (const [section, { paragraphs, optional = [] }] of Object.entries({
  F: variants.fallout,
  T: variants.thermonuclear,
})) {
  test(`the printed page covers every rule of section ${section}, and names no other than the book has`, () => {
    const named = [...paragraphs, ...optional].flatMap(([, ids]) => ids.split(" "));
    const ofSection = (ids: string[]) => ids.filter((id) => id.startsWith(section)).sort();
    assert.deepEqual(ofSection(named), ofSection(allRules));
    assert.deepEqual(
      named.filter((id) => !allRules.includes(id)),
      [],
    );
  });
}
