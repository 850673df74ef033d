import { useEffect, useRef, useState } from "preact/hooks";
import { PassButton } from "../../table/PassDevice";
import { teammatesOf } from "../../table/sides";
import { activeHolderOf, holderOf, type Visit } from "../../table/visit";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { isolateNames, nameOf } from "../../ui/seats";
import { capitalize } from "../../ui/words";
import type { Pact, PactChoices, Seat } from "../../wire.gen";
import { RuleLink } from "../rulebook/RuleLink";
import { Attitudes } from "./Attitudes";
import { isRequest, pactKinds } from "./kinds";
import { Propose } from "./Propose";
import { usePactChoices } from "./usePactChoices";

/** The proposals that the viewer has yet to answer. */
export function awaitingAnswer(visit: Visit): Pact[] {
  const own = activeHolderOf(visit);
  return visit.connection.pacts.value.filter(({ status, terms }) => status === "proposed" && terms.to === own);
}

function standing({ table }: Visit, { status, brokenBy, noticeBy, lastRound }: Pact): string {
  if (brokenBy) return `Broken by ${nameOf(table.seats, brokenBy)}`;
  if (status === "active" && noticeBy) return `Notice: ends with round ${lastRound}`;
  if (status === "active") return lastRound ? `Through round ${lastRound}` : "In force";
  return capitalize(status);
}

export function Answers({ visit, pact: { id, terms } }: { visit: Visit; pact: Pact }) {
  const { run, busy, refusal } = useAttempt();
  const holds = (seat: Seat) => seat === activeHolderOf(visit);
  const button = (label: string, seat: Seat, accept: boolean) => (
    <Button small disabled={busy} onClick={() => run(() => visit.connection.request({ answer: { id, seat, accept } }))}>
      {label}
    </Button>
  );
  return (
    <div class="pact-answers">
      {holds(terms.to) && button("Accept", terms.to, true)}
      {holds(terms.to) && button("Decline", terms.to, false)}
      {holds(terms.from) && button("Withdraw", terms.from, false)}
      {holds(terms.from) && <PassButton visit={visit} seat={terms.to} />}
      <Problem refusal={refusal} />
    </div>
  );
}

interface PactProps {
  visit: Visit;
  pact: Pact;
  choices?: PactChoices;
}

/** The button that ends a pact without breaking it. It shows only while a notice would end the pact sooner. */
function GiveNotice({ visit, pact: { id, terms }, choices }: PactProps) {
  const { run, busy, refusal } = useAttempt();
  const from = activeHolderOf(visit);
  if (!from || !choices?.notice?.includes(id)) return null;
  const propose = { kind: "notice", from, to: from === terms.from ? terms.to : terms.from } as const;
  return (
    <div class="pact-answers">
      <Button
        small
        disabled={busy}
        title={pactKinds.notice.promise}
        onClick={() => run(() => visit.connection.request({ propose }))}
      >
        Give notice
      </Button>
      <Problem refusal={refusal} />
    </div>
  );
}

function verbOf({ terms: { kind }, status }: Pact): string {
  if (kind === "warning") return "warns";
  if (isRequest(kind)) return "asks";
  return status === "proposed" ? "proposes to" : "and";
}

function PactCard({ visit, pact, choices }: PactProps) {
  const { terms, status, text, reason } = pact;
  const { name, promise } = pactKinds[terms.kind];
  const party = (seat: Seat) => (
    <>
      <SeatBadge seat={seat} /> <bdi>{nameOf(visit.table.seats, seat)}</bdi>
    </>
  );
  return (
    <article class={`pact pact-${status}`} aria-label={name}>
      <header>
        <p>
          {party(terms.from)} {verbOf(pact)} {party(terms.to)}
        </p>
        <span>{standing(visit, pact)}</span>
      </header>
      <b>
        {isolateNames(capitalize(text), visit.table.seats)}
        {terms.secret && !isRequest(terms.kind) && ", in secret"}
      </b>
      {status === "proposed" && <p class="muted">{promise}</p>}
      {reason && <q>{isolateNames(reason, visit.table.seats)}</q>}
      {status === "proposed" && <Answers visit={visit} pact={pact} />}
      {status === "active" && <GiveNotice {...{ visit, pact, choices }} />}
    </article>
  );
}

/** What awaits an answer comes first, then the viewer's last proposal with its answer, then what is in force. */
function inOrder(pacts: Pact[], own?: Seat): Pact[] {
  const last = pacts.findLast(({ terms }) => terms.from === own);
  const rank = (pact: Pact) =>
    [pact.status === "proposed", pact === last, pact.status === "active", true].indexOf(true);
  return pacts.toReversed().sort((a, b) => rank(a) - rank(b));
}

/** Every pact that the viewer may know of, those that matter now first. It fills a flex column. */
export function Pacts({ visit }: { visit: Visit }) {
  const [proposing, setProposing] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const pacts = inOrder(visit.connection.pacts.value, holderOf(visit));
  const made = pacts.filter(({ terms }) => terms.from === holderOf(visit)).length;
  const madeBefore = useRef(made);
  useEffect(() => {
    if (made > madeBefore.current) list.current?.querySelector(".pact")?.scrollIntoView({ block: "nearest" });
  }, [made]);
  const proposer = activeHolderOf(visit);
  const { choices, refusal } = usePactChoices(visit, proposer);
  return (
    <>
      <div ref={list} class="pacts">
        {proposer && <Attitudes visit={visit} player={proposer} />}
        {pacts.map((pact) => (
          <PactCard key={pact.id} {...{ visit, pact, choices }} />
        ))}
        <p class="muted">
          No pact is binding. You are warned before a move that would break one, and a betrayal is remembered.{" "}
          <RuleLink id="T24" />
        </p>
      </div>
      {proposer && (
        <Button class="pacts-propose" icon="pact" onClick={() => setProposing(true)}>
          {teammatesOf(visit.table.rules, proposer).length > 0 ? "Ask or propose" : "Propose a pact"}
        </Button>
      )}
      {proposing && !choices && <Problem refusal={refusal} />}
      {proposer && proposing && choices && (
        <Propose visit={visit} from={proposer} allowed={choices} onClose={() => setProposing(false)} />
      )}
    </>
  );
}
