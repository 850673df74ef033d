import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Link } from "../../router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Catalogue, RuleOption } from "../../wire.gen";
import { type Block, chapters, isRuleId } from "./book";
import { amendments, rulesInForce } from "./inForce";
import { bookmark, openRule, shutRuleBook } from "./open";
import { optionInWords } from "./options";
import { RuleLink } from "./RuleLink";
import { search } from "./search";

const markup = /(\*\*.+?\*\*|\*.+?\*|`.+?`|\[.+?\]\(.+?\)|\b[A-Z]\d{1,2}\b)/;

/** A link to a chapter of the manual's puzzles opens that chapter. Links to other files keep only their text. */
function BookLink({ markdown }: { markdown: string }) {
  const text = markdown.slice(1, markdown.indexOf("]"));
  const chapter = /\(puzzles\.md(#[\w-]+)\)$/.exec(markdown)?.[1];
  if (!chapter) return <>{text}</>;
  return (
    <Link class="button button-small book-puzzles" href={`/puzzles${chapter}`} onClickCapture={shutRuleBook}>
      {text}
    </Link>
  );
}

/** Markdown's emphasis, code and links, with each rule's id as a link and each option by its name. */
function inline(text: string, options: RuleOption[]): ComponentChildren[] {
  return text.split(markup).map((part, i) => {
    if (i % 2 === 0) return part;
    if (part.startsWith("**")) return <b key={i}>{part.slice(2, -2)}</b>;
    if (part.startsWith("*")) return <em key={i}>{part.slice(1, -1)}</em>;
    if (part.startsWith("`")) {
      const words = optionInWords(part.slice(1, -1), options);
      return words ? (
        <i key={i} title={`In a saved game: ${part.slice(1, -1)}`}>
          {words}
        </i>
      ) : (
        <code key={i}>{part.slice(1, -1)}</code>
      );
    }
    if (part.startsWith("[")) return <BookLink key={i} markdown={part} />;
    return isRuleId(part) ? <RuleLink key={i} id={part} /> : part;
  });
}

function Table({ rows: [head = [], ...body], options }: { rows: string[][]; options: RuleOption[] }) {
  return (
    <table>
      <tr>
        {head.map((cell) => (
          <th key={cell} class="caption">
            {cell}
          </th>
        ))}
      </tr>
      {body.map((row) => (
        <tr key={row[0]}>
          {row.map((cell, i) => (
            <td key={head[i]}>{inline(cell, options)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Passage({ block, at, catalogue }: { block: Block; catalogue: Catalogue; at?: string }) {
  const { options } = catalogue;
  if (block.kind === "table") return <Table rows={block.rows} options={options} />;
  if (block.kind === "paragraph") return <p>{inline(block.text, options)}</p>;
  const amendment = rulesInForce.value && amendments(rulesInForce.value, catalogue)[block.id];
  return (
    <p class="book-rule" tabIndex={-1} aria-current={block.id === at}>
      <b>{block.id}</b>{" "}
      <span>
        {amendment && <strong class="book-amendment">In this game {amendment} </strong>}
        {inline(block.text, options)}
      </span>
    </p>
  );
}

/** "A. Both at once (all †)" is "Both at once" in the contents. */
const shortTitle = (title: string) => title.replace(/^[A-Z]\. | \(.*/g, "");

function OpenBook({ mark, catalogue }: { catalogue: Catalogue; mark: { at?: string } }) {
  const [query, setQuery] = useState("");
  const pages = useRef<HTMLElement>(null);
  useEffect(() => {
    setQuery("");
    const frame = requestAnimationFrame(() => {
      const place = pages.current?.querySelector<HTMLElement>('[aria-current="true"]');
      place?.focus({ preventScroll: true });
      place?.scrollIntoView({ block: place.matches("h3") ? "start" : "center" });
    });
    return () => cancelAnimationFrame(frame);
  }, [mark]);
  const shown = query.trim() ? search(query.trim(), catalogue.options) : chapters;
  return (
    <Dialog title="Rule book" class="book" onClose={shutRuleBook}>
      <nav aria-label="Contents">
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        {chapters.slice(1).map(({ title }) => (
          <Button key={title} small onClick={() => openRule(title)}>
            {shortTitle(title)}
          </Button>
        ))}
      </nav>
      <article ref={pages}>
        {shown.map(({ title, blocks }) => [
          <h3 key={title} tabIndex={-1} aria-current={title === mark.at}>
            {title}
          </h3>,
          blocks.map((block, i) => <Passage key={`${title} ${i}`} block={block} at={mark.at} catalogue={catalogue} />),
        ])}
        {shown.length === 0 && <p class="muted">No rule has those words.</p>}
      </article>
    </Dialog>
  );
}

/** The rule book, over whatever screen opened it. */
export function RuleBook({ catalogue }: { catalogue: Catalogue }) {
  return bookmark.value ? <OpenBook mark={bookmark.value} catalogue={catalogue} /> : null;
}
