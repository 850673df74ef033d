import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { otherPeople, type Visit, voiceOf } from "../game/visit";
import { Problem, useAttempt } from "../ui/attempt";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import type { Line, Seat } from "../wire.gen";
import "./chat.css";

/** A line of talk. Only chat has a speaker's name before it, so nobody can pass his words off as a notice. */
export function TalkLine({ visit: { table, you }, line }: { visit: Visit; line: Line }) {
  const { kind, from, to, text } = line;
  if (kind !== "chat" || !from) {
    return (
      <p class={`talk-line talk-${kind}`}>
        {kind !== "notice" && <Icon name={kind === "betrayal" ? "warning" : "pact"} size={15} />} {text}
      </p>
    );
  }
  return (
    <p class="talk-line">
      <SeatBadge seat={from} /> <bdi>{line.name ?? nameOf(table.seats, from)}:</bdi>{" "}
      {to && <small>privately to {you.seats.includes(to) ? "you" : nameOf(table.seats, to)}</small>} {text}
    </p>
  );
}

function Composer({ visit, from }: { visit: Visit; from: Seat }) {
  const { catalogue, connection, table } = visit;
  const [text, setText] = useState("");
  const [to, setTo] = useState<Seat>();
  const { run, busy, refusal } = useAttempt();
  const hearers = table.phase === "lobby" ? [] : otherPeople(visit);
  const send = (event: Event) => {
    event.preventDefault();
    if (busy || !text.trim()) return;
    run(async () => {
      await connection.request({ chat: { from, to, text } });
      // Whatever was typed since stays.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    });
  };
  return (
    <form class="chat-form" onSubmit={send}>
      <Problem refusal={refusal} />
      {(hearers.length > 0 || to) && (
        <select
          aria-label="To"
          value={to ?? ""}
          onChange={(event) => setTo(hearers.find(({ seat }) => seat === event.currentTarget.value)?.seat)}
        >
          <option value="">Everyone</option>
          {hearers.map(({ seat, name }) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      )}
      <input
        aria-label="Message"
        placeholder={to ? "Say it privately" : "Say something"}
        autocomplete="off"
        enterKeyHint="send"
        maxLength={catalogue.limits.chatLength}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton type="submit" icon="arrow" label="Send" />
    </form>
  );
}

/** The table's talk, and a field to add to it. It fills a flex column. */
export function Chat({ visit, lines }: { visit: Visit; lines: Line[] }) {
  const list = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const from = voiceOf(visit.you);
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
      {from && <Composer visit={visit} from={from} />}
    </>
  );
}
