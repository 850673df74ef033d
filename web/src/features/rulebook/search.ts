import type { RuleOption } from "../../wire.gen";
import { type Block, type Chapter, chapters } from "./book";

/** What players call things, on screen or at other tables, and the rules that are about them in other words. */
const alsoKnownAs: [words: string, rules: string][] = [
  ["income reinforcements reinforce draft bonus", "B5 B6"],
  ["fortify fortification manoeuvre maneuver transfer", "B15"],
  ["blitz battle", "B10 B11 B14"],
  ["triple", "F1 F2"],
  ["card strike", "F4"],
  ["toll radiation attrition", "F8"],
  ["treaty truce alliance betrayal secret", "T24"],
];

/** Words that mean the same wherever they stand. */
const synonyms: [words: string, meaning: string][] = [
  ["missiles icbms bombs warheads rockets", "weapon"],
  ["troops soldiers units", "army"],
  ["countries country regions provinces", "territor"],
];

const irregularPlurals: Record<string, string> = { dice: "die" };

/** A word in the singular, or near enough: it is only compared with others that were treated alike. */
const singular = (word: string) =>
  irregularPlurals[word] ??
  word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=ss|us|z|x|ch|sh|o)es$/, "")
    .replace(/(?<=.[^su])s$/, "");

const inSingular = (text: string) => text.replace(/\p{L}+/gu, singular);

const isAmong = (words: string, typed: string) => inSingular(words).split(" ").includes(singular(typed));

/** The passages that have every word of a query, by chapter. Of a table, only the rows that do. */
export function search(query: string, options: RuleOption[]): Chapter[] {
  const typed = query.toLowerCase().split(/\s+/);
  const has = (text: string, word: string, rule = "") =>
    text.includes(word) ||
    inSingular(text).split(/\P{L}/u).includes(singular(word)) ||
    synonyms.some(([words, meaning]) => isAmong(words, word) && inSingular(text).includes(meaning)) ||
    alsoKnownAs.some(([words, rules]) => isAmong(words, word) && rules.split(" ").includes(rule));
  const matches = (text: string, rule?: string) => {
    const names = options
      .filter((option) => option.rule === rule || text.includes(`\`${option.id}\``))
      .map(({ name }) => name);
    return typed.every((word) => has([text, ...names].join(" ").toLowerCase(), word, rule));
  };
  function found(block: Block, title: string): Block[] {
    if (block.kind === "rule") return matches(`${block.id} ${block.text}`, block.id) ? [block] : [];
    if (block.kind === "paragraph") return matches(`${title} ${block.text}`) ? [block] : [];
    const [head = [], ...body] = block.rows;
    const rows = body.filter((row) => matches(row.join(" ")));
    return rows.length > 0 ? [{ kind: "table", rows: [head, ...rows] }] : [];
  }
  return chapters
    .map(({ title, blocks }) => ({ title, blocks: blocks.flatMap((block) => found(block, title)) }))
    .filter(({ blocks }) => blocks.length > 0);
}
