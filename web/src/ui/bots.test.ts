import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../testing/catalogue";
import type { SeatSpec } from "../wire.gen";
import { botAt, difficultyOf, withCallSigns } from "./bots";

const hawk = (seat: SeatSpec["seat"], level = "veteran"): SeatSpec => ({ seat, kind: "bot", bot: `${level}/hawk` });

test("no call sign is given twice, or to a bot with a name, or when a person has it", () => {
  const seats: SeatSpec[] = [hawk("red"), hawk("blue"), { ...hawk("green"), name: "Rex" }];
  const names = (all: SeatSpec[]) => withCallSigns(all, catalogue).map(({ name }) => name);
  assert.deepEqual(names(seats), ["Kite", "Kite 2", "Rex"]);
  assert.deepEqual(names([hawk("red"), { seat: "blue", kind: "person", name: "kite" }]), ["Kite 2", "kite"]);
});

test("a bot keeps its character at another level, and mixed levels are no difficulty", () => {
  assert.equal(botAt(hawk("green"), "general", catalogue), "general/hawk");
  assert.equal(botAt({ seat: "green", bot: "recruit" }, "general", catalogue), "general/broker");
  assert.equal(difficultyOf([hawk("red", "general"), hawk("blue", "general")], catalogue), "hard");
  assert.equal(difficultyOf([hawk("red", "general"), hawk("blue")], catalogue), undefined);
});
