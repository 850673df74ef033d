import source from "../../../../docs/rules.md";

/** docs/rules.md, read into chapters. It keeps to headings, paragraphs, tables and lists of rules. */

export type Block =
  | { kind: "paragraph"; text: string }
  | { kind: "rule"; id: string; text: string }
  | { kind: "table"; rows: string[][] };

export interface Chapter {
  title: string;
  blocks: Block[];
}

const unwrap = (lines: string) => lines.replace(/\s+/g, " ").trim();

function blocksOf(paragraph: string): Block[] {
  if (paragraph.startsWith("|")) {
    const lines = paragraph.split("\n").filter((line) => !/^[-|: ]*$/.test(line));
    return [{ kind: "table", rows: lines.map((line) => line.split("|").slice(1, -1).map(unwrap)) }];
  }
  return paragraph.split(/^(?=- )/m).map((item) => {
    const [, id, text = ""] = /^- \*\*([A-Z]\d+)\*\*(.*)/s.exec(item) ?? [];
    return id ? { kind: "rule", id, text: unwrap(text) } : { kind: "paragraph", text: unwrap(item) };
  });
}

export const chapters: Chapter[] = source
  .split(/^#+ /m)
  .slice(1)
  .map((chapter) => {
    const [title = "", ...paragraphs] = chapter.trim().split(/\n\s*\n/);
    return { title, blocks: paragraphs.flatMap(blocksOf) };
  });

const ruleIds = new Set(
  chapters.flatMap(({ blocks }) => blocks.flatMap((block) => (block.kind === "rule" ? block.id : []))),
);

export const isRuleId = (word: string) => ruleIds.has(word);
