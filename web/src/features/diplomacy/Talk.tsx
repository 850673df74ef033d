import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { lastSeenIn } from "../../playback/absence";
import type { Connection } from "../../table/connection";
import { PassButtons } from "../../table/PassDevice";
import { readMark } from "../../table/readMarks";
import { holderOf, otherPeople, type Visit } from "../../table/visit";
import { IconButton } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import type { Line } from "../../wire.gen";
import { Chat } from "./Chat";
import { awaitingAnswer, Pacts } from "./Pacts";
import { isMuted } from "./remarks";

type Tab = "Chat" | "Pacts";

export interface Talk {
  /** The lines so far. News of a pact waits until the move before it has been shown. */
  lines: Line[];
  /** Those that were said while another had the device, until the panel is opened. */
  missed: Line[];
  /** How many lines and proposals want the viewer's attention. */
  unread: number;
  /** The part of the panel that is open, if it is. */
  tab?: Tab;
  show: (tab?: Tab) => void;
  /** The tab to open first. */
  firstTab: Tab;
}

/** Counts the unread lines: those said after the lobby, after this device's last move, and after the chat was last open. */
function useUnread({ holderKey, game }: Connection, said: Line[], isReading: boolean): number {
  const [movedAt] = useState(() => (game.value && lastSeenIn(game.value)) || 1);
  const [readUntil, markRead] = readMark("chat", holderKey);
  const latest = said.at(-1)?.at;
  useLayoutEffect(() => {
    if (isReading && latest !== undefined) markRead(latest);
  }, [isReading, latest]);
  return said.filter(({ position, at }) => position >= movedAt && at > readUntil).length;
}

export function useTalk(visit: Visit): Talk {
  const { connection, playback, you } = visit;
  const position = playback.scene.value?.position ?? 0;
  const lines = connection.talk.value.filter(
    (line) => (line.kind === "chat" || line.position <= position) && !isMuted(line),
  );
  // A notice is shown under the map when it arrives. Those that arrived while the page was closed count as unread instead.
  const [openedAfter] = useState(connection.talk.peek().at(-1)?.at ?? 0);
  const wasMissed = ({ kind, at }: Line) => kind === "notice" && at <= openedAfter && !!you.ending;
  const said = lines.filter((line) => wasMissed(line) || (line.kind === "chat" && line.from !== holderOf(visit)));
  const [missed, setMissed] = useState(() => connection.device.missedLines());
  const [tab, setTab] = useState<Tab>();
  const show = (next?: Tab) => {
    setMissed([]);
    setTab(next);
  };
  const unread = useUnread(connection, said, tab === "Chat");
  const proposals = awaitingAnswer(visit).length;
  const firstTab = proposals > 0 || otherPeople(visit).length === 0 ? "Pacts" : "Chat";
  return { lines, missed, unread: unread + proposals, tab, show, firstTab };
}

export function TalkButton({ talk: { tab, unread, show, firstTab } }: { talk: Talk }) {
  return (
    <IconButton
      class="talk-button"
      icon="chat"
      label={unread > 0 ? `Chat and pacts: ${unread} new` : "Chat and pacts"}
      aria-expanded={tab !== undefined}
      onClick={() => show(tab ? undefined : firstTab)}
    >
      {unread > 0 && <b>{unread}</b>}
    </IconButton>
  );
}

const tabs = (["Chat", "Pacts"] as const).map((value) => ({ value, content: value }));

/** Chat and pacts, beside the map so that play goes on. */
export function TalkPanel({ visit, talk: { lines, tab = "Chat", show } }: { visit: Visit; talk: Talk }) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.querySelector<HTMLElement>(":checked")?.focus(), []);
  const close = () => {
    show(undefined);
    document.querySelector<HTMLElement>(".talk-button")?.focus();
  };
  const onKeyDown = ({ key }: KeyboardEvent) => key === "Escape" && !panel.current?.querySelector("dialog") && close();
  return (
    <section ref={panel} class="talk panel" aria-label="Chat and pacts" onKeyDown={onKeyDown}>
      <div class="talk-head">
        <Segmented label="Chat or pacts" segments={tabs} value={tab} onChange={show} />
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      {tab === "Chat" ? <Chat visit={visit} lines={lines} /> : <Pacts key={holderOf(visit)} visit={visit} />}
      {visit.connection.device.isShared.value && !holderOf(visit) && (
        <div class="talk-takers">
          <p class="muted">Take the device to talk, and to see what is private.</p>
          <PassButtons visit={visit} />
        </div>
      )}
    </section>
  );
}
