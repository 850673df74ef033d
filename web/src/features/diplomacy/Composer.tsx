import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isTeammate } from "../../table/sides";
import { otherPeople, type Visit } from "../../table/visit";
import { Problem, useAttempt } from "../../ui/attempt";
import { IconButton } from "../../ui/Button";
import { nameOf } from "../../ui/seats";
import type { Line, Seat } from "../../wire.gen";

type Hearer = Seat | "team";

/** A line that is being written. */
interface Unsent {
  text: string;
  to?: Hearer;
  /** The time of the last line that had been said when `to` was chosen. */
  chosenAt: number;
  /** Text that went out after the line of that time, and is not known to have arrived. */
  inFlight?: { text: string; after: number };
}

/** Unsent lines, by table and holder of the device. They are kept when the panel closes, so that a private line is still private when it reopens. */
const unsentLines = new Map<string, Signal<Unsent>>();

function unsentAt(key: string): Signal<Unsent> {
  const unsent = unsentLines.get(key) ?? signal<Unsent>({ text: "", chosenAt: 0 });
  unsentLines.set(key, unsent);
  return unsent;
}

const words = (text: string) => text.trim().split(/\s+/).join(" ");

function useUnsent({ connection }: Visit, from: Seat) {
  const unsent = unsentAt(connection.holderKey);
  const change = (parts: Partial<Unsent>) => {
    unsent.value = { ...unsent.peek(), ...parts };
  };
  const said = connection.talk.value.filter(({ kind }) => kind === "chat");
  const latest = said.at(-1)?.at ?? 0;

  /** Removes the line that was sent from the field, and keeps what has been typed since. */
  function arrived() {
    const { text, inFlight } = unsent.peek();
    if (inFlight)
      change({ text: text.startsWith(inFlight.text) ? text.slice(inFlight.text.length) : text, inFlight: undefined });
  }

  // If the latest line was private, address the answer to its sender. A recipient who is already chosen is never changed.
  useLayoutEffect(() => {
    const { text, to, chosenAt } = unsent.peek();
    const heard = said.findLast((line) => line.from !== from && line.at > chosenAt);
    if (text || to) return;
    if (heard?.team) change({ to: "team", chosenAt: latest });
    else if (heard?.to === from) change({ to: heard.from, chosenAt: latest });
  }, []);

  // If the connection drops, the reply is lost. Seeing the line in the chat after reconnecting also confirms it.
  useLayoutEffect(() => {
    const { inFlight } = unsent.peek();
    const isIt = (line: Line) =>
      inFlight && line.from === from && line.at > inFlight.after && words(line.text) === words(inFlight.text);
    if (said.some(isIt)) arrived();
  }, [latest]);

  return {
    ...unsent.value,
    write: (text: string) => change({ text }),
    address: (to?: Hearer) => change({ to, chosenAt: latest }),
    async send() {
      const { text, to } = unsent.peek();
      change({ inFlight: { text, after: latest }, chosenAt: latest });
      await connection.request({ chat: to === "team" ? { from, team: true, text } : { from, to, text } });
      arrived();
    },
  };
}

/** The field for a line of chat, and whom it is for. */
export function Composer({ visit, from }: { visit: Visit; from: Seat }) {
  const { catalogue, table } = visit;
  const { text, to, write, address, send } = useUnsent(visit, from);
  const { run, busy, refusal } = useAttempt();
  const others = table.phase === "lobby" ? [] : otherPeople(visit);
  // One who has resigned still hears, and stays listed while he is chosen.
  const hearers = table.seats.filter((sitter) => others.includes(sitter) || sitter.seat === to);
  const hasTeam = to === "team" || others.some(({ seat }) => isTeammate(table.rules, from, seat));
  const addresses: Hearer[] = ["team", ...hearers.map(({ seat }) => seat)];
  const submit = (event: Event) => {
    event.preventDefault();
    if (!busy && text.trim()) run(send);
  };
  return (
    <form class="chat-form" onSubmit={submit}>
      <Problem refusal={refusal} />
      {(hasTeam || hearers.length > 0) && (
        <select
          aria-label="To"
          value={to ?? ""}
          onChange={(event) => address(addresses.find((each) => each === event.currentTarget.value))}
        >
          <option value="">Everyone</option>
          {hasTeam && <option value="team">My team</option>}
          {hearers.map(({ seat, resigned }) => (
            <option key={seat} value={seat}>
              {nameOf(table.seats, seat) + (resigned ? " (resigned)" : "")}
            </option>
          ))}
        </select>
      )}
      <input
        aria-label="Message"
        dir="auto"
        placeholder={to === "team" ? "Tell your team" : to ? "Say it privately" : "Say something"}
        autocomplete="off"
        enterKeyHint="send"
        maxLength={catalogue.limits.chatLength}
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <IconButton type="submit" icon="arrow" label="Send" />
    </form>
  );
}
