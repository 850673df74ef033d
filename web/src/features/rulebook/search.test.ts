import assert from "node:assert/strict";
import { test } from "node:test";
import type { RuleOption } from "../../wire.gen";
import { chapters } from "./book";
import { optionInWords } from "./options";
import { search } from "./search";

const options: RuleOption[] = [
  { id: "round-limit", name: "Last round", summary: "", rule: "B19" },
  {
    id: "fortify",
    name: "Strategic move",
    summary: "",
    rule: "B15",
    choices: [{ value: "path", label: "Along a chain" }],
  },
];

const rulesFor = (query: string) =>
  search(query, options).flatMap(({ blocks }) => blocks.flatMap((block) => (block.kind === "rule" ? block.id : [])));

for (const [query, rule] of Object.entries({
  income: "B5",
  Missile: "T5",
  "intercept missiles": "T6",
  fortify: "B15",
  toll: "F8",
  "last round": "B19",
  f7: "F7",
  triple: "F1",
  triples: "F1",
  "card strike": "F4",
  "card strikes": "F4",
})) {
  test(`a search for ${query} finds ${rule}`, () => assert.ok(rulesFor(query).includes(rule), rulesFor(query).join()));
}

test("a search finds paragraphs by their heading, and single rows of a table", () => {
  assert.ok(search("secret", options).some(({ title }) => title === "What is secret"));
  const [table] = search("fortify", options).flatMap(({ blocks }) =>
    blocks.flatMap((block) => (block.kind === "table" ? [block.rows] : [])),
  );
  assert.deepEqual(
    table?.slice(1).map(([option]) => option),
    ["`fortify`"],
  );
});

test("a plural finds what its singular does, and the reverse", () => {
  const plurals = {
    crater: "craters",
    wasteland: "wastelands",
    army: "armies",
    territory: "territories",
    salvo: "salvoes",
  };
  const more = {
    capital: "capitals",
    bonus: "bonuses",
    treaty: "treaties",
    launch: "launches",
    toll: "tolls",
    die: "dice",
  };
  const everyRule = chapters.flatMap(({ blocks }) => blocks.flatMap((block) => (block.kind === "rule" ? block : [])));
  for (const forms of Object.entries({ ...plurals, ...more })) {
    const withEither = everyRule.filter(({ text }) => new RegExp(`\\b(${forms.join("|")})\\b`, "i").test(text));
    for (const typed of forms) {
      const found = rulesFor(typed);
      assert.ok(found.length > 0, typed);
      assert.deepEqual(
        withEither.map(({ id }) => id).filter((id) => !found.includes(id)),
        [],
        typed,
      );
    }
  }
});

test("every word must be found", () => assert.deepEqual(search("toll giraffe", options), []));

test("options and their values go by the names that House rules gives them", () => {
  const shown = ["round-limit", "round-limit=5", "fortify=path", "path", "arctic"].map((code) =>
    optionInWords(code, options),
  );
  assert.deepEqual(shown, ["Last round", "Last round: 5", "Strategic move: along a chain", "Along a chain", undefined]);
});
