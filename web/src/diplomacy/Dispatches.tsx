import { useEffect, useState } from "preact/hooks";
import { activeSitters, otherPeople, type Visit } from "../game/visit";
import { Problem, useAttempt } from "../ui/attempt";
import { Button, IconButton } from "../ui/Button";
import { nameOf } from "../ui/seats";
import { listOf } from "../ui/words";
import type { Line, Pact } from "../wire.gen";
import { TalkLine } from "./Chat";
import { awaitingAnswer, PactCard } from "./Pacts";
import type { Talk } from "./Talk";

const readingMs = 8000;
const mostShown = 3;

const idOf = ({ at, position, text }: Line) => `${at} ${position} ${text}`;

/** The lines that have come in since this was mounted, until there has been time to read the last. */
function useFresh(lines: Line[]): Line[] {
  const [stale, setStale] = useState(() => new Set(lines.map(idOf)));
  useEffect(() => {
    const timer = setTimeout(() => setStale(new Set(lines.map(idOf))), readingMs);
    return () => clearTimeout(timer);
  }, [lines.length]);
  return lines.filter((line) => !stale.has(idOf(line)));
}

function Proposal({ visit, pact }: { visit: Visit; pact: Pact }) {
  const [putOff, setPutOff] = useState(false);
  if (putOff) return null;
  return (
    <div class="dispatch panel">
      <p>{nameOf(visit.table.seats, pact.terms.from)} proposes a pact</p>
      <IconButton icon="close" label="Answer later" onClick={() => setPutOff(true)} />
      <PactCard visit={visit} pact={pact} />
    </div>
  );
}

function StopVote({ visit, voters }: { visit: Visit; voters: string[] }) {
  const [putOff, setPutOff] = useState(false);
  const { run, refusal } = useAttempt();
  if (putOff) return null;
  return (
    <div class="dispatch panel">
      <p>{listOf(voters)} would end the game here. Most territories wins.</p>
      <Button small onClick={() => run(() => visit.connection.request({ stop: true }))}>
        Agree
      </Button>
      <IconButton icon="close" label="Play on" onClick={() => setPutOff(true)} />
      <Problem refusal={refusal} />
    </div>
  );
}

/** What the others say and ask, over the map while the talk is shut. */
export function Dispatches({ visit, talk }: { visit: Visit; talk: Talk }) {
  const proposals = awaitingAnswer(visit);
  // Others' pacts are left to the panel, and a proposal has its own card.
  const isNews = ({ kind, from, to }: Line) =>
    kind !== "pact" ||
    visit.you.seats.some((seat) => seat === to && !proposals.some(({ terms }) => terms.from === from));
  const fresh = useFresh(talk.lines).filter(isNews).slice(-mostShown);
  const voters = otherPeople(visit).flatMap(({ wantsStop, name }) => (wantsStop ? [name] : []));
  const canVote = activeSitters(visit).some(({ wantsStop }) => !wantsStop);
  return (
    <div class="dispatches" role="log" aria-label="From the table">
      {voters.length > 0 && canVote && <StopVote key={voters.join()} visit={visit} voters={voters} />}
      {proposals.map((pact) => (
        <Proposal key={pact.id} visit={visit} pact={pact} />
      ))}
      {fresh.map((line) => (
        <div key={idOf(line)} class="dispatch dispatch-line panel">
          <TalkLine visit={visit} line={line} />
        </div>
      ))}
    </div>
  );
}
