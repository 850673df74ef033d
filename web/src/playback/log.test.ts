import assert from "node:assert/strict";
import { test } from "node:test";
import { frameOf } from "../testing/games";
import type { GameEvent } from "../wire.gen";
import { logLines } from "./log";

test("a blitz is one line, with its names isolated", () => {
  const roll = (text: string, killed: number): GameEvent => ({ kind: "roll", text, killed, lost: 2 - killed });
  const frame = frameOf(1, "red", {}, roll("first", 1), roll("1 1: דן loses 2", 2), {
    kind: "conquest",
    text: "taken",
  });
  assert.deepEqual(
    logLines(frame, [{ seat: "blue", kind: "person", name: "דן" }]).map(({ text }) => text),
    ["1 1: \u2068דן\u2069 loses 2 (in 2 rolls: 3 killed, 1 lost)", "taken"],
  );
});
