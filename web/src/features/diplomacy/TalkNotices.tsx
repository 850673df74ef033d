import { useEffect, useState } from "preact/hooks";
import { offersToEnd } from "../../table/ending";
import { holderOf, type Visit } from "../../table/visit";
import { IconButton } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { isolateNames, nameOf } from "../../ui/seats";
import type { Line, Pact, Seat } from "../../wire.gen";
import { TalkLine } from "./Chat";
import { isRequest, pactKinds } from "./kinds";
import { Answers, awaitingAnswer } from "./Pacts";
import type { Talk } from "./Talk";

const readingMs = 8000;
const mostShown = 2;

const idOf = ({ at, position, text }: Line) => `${at} ${position} ${text}`;

/** The lines that were missed or have arrived since mounting, and pass `isNews`, for a few seconds. Each is tested only once. */
function useNews({ lines, missed }: Talk, isNews: (line: Line) => boolean): Line[] {
  const [judged] = useState(() => new Set(lines.filter((line) => !missed.includes(line)).map(idOf)));
  const [news, setNews] = useState<Line[]>([]);
  useEffect(() => {
    const fresh = lines.filter((line) => !judged.has(idOf(line)) && isNews(line));
    for (const line of lines) judged.add(idOf(line));
    if (fresh.length > 0) setNews((old) => [...old, ...fresh].slice(-mostShown));
  }, [lines.length]);
  useEffect(() => {
    const timer = news.length > 0 ? setTimeout(() => setNews([]), readingMs) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}

const areAgainstViewer = (visit: Visit, ...seats: (Seat | undefined)[]) =>
  visit.connection.pacts.value.some(
    ({ status, terms: { from, to, against } }) =>
      status === "active" && against && against === holderOf(visit) && seats.includes(from) && seats.includes(to),
  );

function Proposal({ visit, pact }: { visit: Visit; pact: Pact }) {
  const [putOff, setPutOff] = useState(false);
  if (putOff) return null;
  const { terms, text, reason } = pact;
  const { seats } = visit.table;
  return (
    <div class="notice panel">
      <p>
        <SeatBadge seat={terms.from} /> <b>{nameOf(seats, terms.from)}</b> proposes {isolateNames(text, seats)}
        {terms.secret && !isRequest(terms.kind) && ", in secret"}.{" "}
        <span class="muted pact-promise">
          {reason ? <q>{isolateNames(reason, seats)}</q> : pactKinds[terms.kind].promise}
        </span>
      </p>
      <Answers visit={visit} pact={pact} />
      <IconButton icon="close" label="Answer later" onClick={() => setPutOff(true)} />
    </div>
  );
}

/** New chat lines and proposals, shown under the map while the chat panel is closed. */
export function TalkNotices({ visit, talk }: { visit: Visit; talk: Talk }) {
  const proposals = awaitingAnswer(visit);
  const voters = offersToEnd(visit);
  // Skip pacts that do not concern the viewer. Also skip proposals, votes and moves made for him, which have their own notices.
  const news = useNews(talk, ({ kind, from, to }) => {
    if (kind === "deputy") return false;
    if (kind === "notice") return !voters.some(({ seat }) => seat === from);
    if (kind !== "pact" || areAgainstViewer(visit, from, to)) return true;
    return to === holderOf(visit) && !proposals.some(({ terms }) => terms.from === from);
  });
  return (
    <div class="dispatches" role="log" aria-label="From the table">
      {proposals.map((pact) => (
        <Proposal key={pact.id} visit={visit} pact={pact} />
      ))}
      {news.map((line) => (
        <div key={idOf(line)} class="notice panel">
          <TalkLine visit={visit} line={line} />
        </div>
      ))}
    </div>
  );
}
