import { useLayoutEffect, useRef } from "preact/hooks";
import { holderOf, type Visit } from "../../table/visit";
import { aliasOf } from "../../ui/bots";
import { CharacterEmblem } from "../../ui/CharacterEmblem";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { isolateNames, nameOf } from "../../ui/seats";
import type { Line } from "../../wire.gen";
import { Composer } from "./Composer";

/** A line of talk. Only chat and a bot's remark have a speaker's name before it, so nobody can pass his words off as a notice. */
export function TalkLine({ visit, line }: { visit: Visit; line: Line }) {
  const { table } = visit;
  const { kind, from, to, text } = line;
  if ((kind !== "chat" && kind !== "remark") || !from) {
    const isOfPact = kind === "pact" || kind === "betrayal";
    return (
      <p class={`talk-line talk-${kind}`}>
        {isOfPact && <Icon name={kind === "betrayal" ? "warning" : "pact"} size={15} />}{" "}
        {line.private && <small>{isOfPact ? "secret" : kind === "deputy" ? "done for you" : "private"}</small>}{" "}
        {isolateNames(text, table.seats)}
      </p>
    );
  }
  const bot = kind === "remark" ? table.seats.find(({ seat }) => seat === from)?.bot : undefined;
  const alias = aliasOf({ bot, name: line.name }, visit.catalogue);
  return (
    <p class={`talk-line talk-${kind}`}>
      <SeatBadge seat={from} /> <CharacterEmblem bot={bot} size={16} />{" "}
      <bdi>{line.name ?? nameOf(table.seats, from)}</bdi>
      {alias && ` (${alias})`}: {line.team && <small>to the team</small>}
      {to && line.private && <small>privately to {to === holderOf(visit) ? "you" : nameOf(table.seats, to)}</small>}{" "}
      <span dir="auto">{text}</span>
    </p>
  );
}

/** The table's talk, and a field to add to it. It fills a flex column. */
export function Chat({ visit, lines }: { visit: Visit; lines: Line[] }) {
  const list = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const from = holderOf(visit);
  useLayoutEffect(() => {
    if (atEnd.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.length]);
  return (
    <>
      <div
        ref={list}
        class="chat-lines"
        role="log"
        aria-label="Messages"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          atEnd.current = scrollHeight - scrollTop - clientHeight < 30;
        }}
      >
        {lines.length === 0 && <p class="muted">Nothing has been said yet.</p>}
        {lines.map((line, i) => (
          <TalkLine key={i} visit={visit} line={line} />
        ))}
      </div>
      {from && <Composer key={from} visit={visit} from={from} />}
    </>
  );
}
