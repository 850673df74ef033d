import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../../testing/catalogue";
import { queryOf, readQuery } from "./link";

test("a link that is read and written again is the same", () => {
  const query =
    "rules=armageddon&seats=none,human,general,bot,human&difficulty=hard&teams=2+5&fog=on&moratorium=0&order=seats&turn-seconds=60";
  const { setup } = readQuery(query, catalogue);
  assert.deepEqual(setup.teams, { blue: "A", purple: "A" });
  assert.equal(queryOf({ ...setup, own: "red", hints: false }, catalogue), query);
});

test("a plus may be escaped, and what other sites add to a link is set aside", () => {
  const { setup, ignored } = readQuery("teams=1%2B3&ref=mail", catalogue);
  assert.deepEqual(setup.teams, { red: "A", green: "A" });
  assert.deepEqual(ignored, ["“ref”"]);
});

for (const [query, cause] of Object.entries({
  "rules=chess": /no rule set “chess”/,
  "moratorium=1": /fallout has no option moratorium/,
  "rules=armageddon&moratorium=-1": /from 0 to 9, not “-1”/,
  "fog=yes": /off or on, not “yes”/,
  "seats=human,admiral": /no bot “admiral”/,
  "seats=bot,bot,bot,bot,bot,bot,bot": /7 seats/,
  "difficulty=brutal": /normal or hard, not “brutal”/,
  "teams=1+5": /“5”, which is no seat’s place/,
  "teams=1+2,2+3": /a seat twice/,
  "turn-seconds=soon": /turn-seconds must be a whole number/,
})) {
  test(`${query} is refused with its cause`, () => assert.throws(() => readQuery(query, catalogue), cause));
}
