import assert from "node:assert/strict";
import { test } from "node:test";
import { isolateNames } from "./seats";

const bracketed = (text: string, ...names: string[]) =>
  isolateNames(
    text,
    names.map((name) => ({ name })),
  )
    .replaceAll("\u2068", "[")
    .replaceAll("\u2069", "]");

test("names that read from the right are isolated whole, and others are left alone", () => {
  assert.equal(bracketed("דן 2 betrays דן, and Ann.", "דן", "דן 2", "Ann"), "[דן 2] betrays [דן], and Ann.");
  assert.equal(bracketed("علي (+$&) wins.", "علي (+$&)"), "[علي (+$&)] wins.");
});
