import { useState } from "preact/hooks";
import { activeSitters, type Visit } from "../game/visit";
import { RuleLink } from "../rulebook/RuleLink";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import { capitalize } from "../ui/words";
import type { Pact, PactStatus, Seat } from "../wire.gen";
import { Propose, pactKinds } from "./Propose";
import "./pacts.css";

/** The proposals that the viewer has yet to answer. */
export function awaitingAnswer(visit: Visit): Pact[] {
  const own = activeSitters(visit).map(({ seat }) => seat);
  return visit.connection.pacts.value.filter(({ status, terms }) => status === "proposed" && own.includes(terms.to));
}

function standing({ table }: Visit, { status, brokenBy, lastRound }: Pact): string {
  if (brokenBy) return `Broken by ${nameOf(table.seats, brokenBy)}`;
  if (status === "active") return lastRound ? `Through round ${lastRound}` : "In force";
  return capitalize(status);
}

export function Answers({ visit, pact: { id, terms } }: { visit: Visit; pact: Pact }) {
  const { run, busy, refusal } = useAttempt();
  const holds = (seat: Seat) => activeSitters(visit).some((sitter) => sitter.seat === seat);
  const button = (label: string, seat: Seat, accept: boolean) => (
    <Button small disabled={busy} onClick={() => run(() => visit.connection.request({ answer: { id, seat, accept } }))}>
      {label}
    </Button>
  );
  return (
    <div class="pact-answers">
      {holds(terms.to) && button("Accept", terms.to, true)}
      {holds(terms.to) && button("Decline", terms.to, false)}
      {!holds(terms.to) && holds(terms.from) && button("Withdraw", terms.from, false)}
      <Problem refusal={refusal} />
    </div>
  );
}

function PactCard({ visit, pact }: { visit: Visit; pact: Pact }) {
  const { terms, status, text } = pact;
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
          {party(terms.from)} {status === "proposed" ? "proposes to" : "and"} {party(terms.to)}
        </p>
        <span>{standing(visit, pact)}</span>
      </header>
      <b>
        {capitalize(text)}
        {terms.secret && ", in secret"}
      </b>
      {status === "proposed" && <p class="muted">{promise}</p>}
      {status === "proposed" && <Answers visit={visit} pact={pact} />}
    </article>
  );
}

const order: PactStatus[] = ["proposed", "active", "broken", "expired", "declined", "withdrawn"];

/** Every pact that the viewer may know of, those that matter now first. It fills a flex column. */
export function Pacts({ visit }: { visit: Visit }) {
  const [proposing, setProposing] = useState(false);
  const pacts = visit.connection.pacts.value
    .toReversed()
    .sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const own = activeSitters(visit);
  const proposer = (own.find(({ seat }) => seat === visit.playback.scene.value?.view.status.mover) ?? own[0])?.seat;
  return (
    <>
      <div class="pacts">
        {pacts.map((pact) => (
          <PactCard key={pact.id} visit={visit} pact={pact} />
        ))}
        <p class="muted">
          No pact is binding. You are warned before a move that would break one, and a betrayal is remembered.{" "}
          <RuleLink id="T24" />
        </p>
      </div>
      {proposer && (
        <Button class="pacts-propose" icon="pact" onClick={() => setProposing(true)}>
          Propose a pact
        </Button>
      )}
      {proposer && proposing && <Propose visit={visit} proposer={proposer} onClose={() => setProposing(false)} />}
    </>
  );
}
