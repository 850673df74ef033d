import assert from "node:assert/strict";
import { test } from "node:test";
import { pinnedPosition as pinned } from "../../testing/links";
import { fragmentIn, fragmentOf, recordIn } from "./link";

const beachhead = `rules thermonuclear
players red blue
note title Beachhead ☢
note briefing Blue has dug in.\\nGo and get him.
note goal take north-africa
traded rest
rest neutral 2
at brazil red 4 weapons 8
at north-africa blue 8
round 4
launched
turn red combat
`;

test("a link of the first format opens, and a new one holds the same", async () => {
  assert.equal(await recordIn(pinned), beachhead);
  assert.equal(await recordIn(await fragmentOf(beachhead)), beachhead);
});

test("a link is found in what is pasted, whatever its host", async () => {
  const pasted = `See (https://example.org/risk/?a=b#${pinned.slice(0, 60)}\n  ${pinned.slice(60)}).`;
  assert.equal(fragmentIn(pasted), pinned);
  assert.equal(await recordIn(`${pinned}).`), beachhead);
  assert.equal(fragmentIn("https://example.org/t/abc"), undefined);
});

test("a link that is cut off anywhere, or has a wrong character, is refused", async () => {
  for (let length = 0; length < pinned.length; length++) {
    await assert.rejects(recordIn(pinned.slice(0, length)), /damaged or cut off/, `at ${length}`);
  }
  await assert.rejects(recordIn(`${pinned.slice(0, 99)}_${pinned.slice(100)}`), /damaged or cut off/);
  await assert.rejects(recordIn(pinned.replace("=1.", "=2.")), /newer Nuclear Risk/);
});

test("a link that is too long, or inflates too far, is refused", async () => {
  const bomb = await fragmentOf(" ".repeat(10_000_000));
  assert.ok(bomb.length < 16_000);
  await assert.rejects(recordIn(bomb), /more than a position can/);
  await assert.rejects(recordIn(`position=1.${"A".repeat(20_000)}`), /more than a position can/);
});
