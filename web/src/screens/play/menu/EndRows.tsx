import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { hasVoted, outcome, useStandings } from "../../../table/ending";
import type { Visit } from "../../../table/visit";
import { Problem, useAttempt } from "../../../ui/attempt";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Setting } from "../../../ui/Setting";
import { nameOf } from "../../../ui/seats";
import type { Seat } from "../../../wire.gen";
import { Ranking } from "../../end/Ranking";
import { namesOf } from "../../end/verdict";

/** The menu's rows for leaving a game, ending it, or going on without somebody. */

export interface RowProps {
  visit: Visit;
  /** Shuts the menu. */
  onDone: () => void;
}

export function Resign({ visit, seat, onDone }: RowProps & { seat: Seat }) {
  const [asking, setAsking] = useState(false);
  const name = visit.you.seats.length > 1 ? `Resign for ${nameOf(visit.table.seats, seat)}` : "Resign";
  return (
    <Setting name={name} summary="A bot takes over the seat, and the game goes on.">
      <Button small onClick={() => setAsking(true)}>
        {name}
      </Button>
      {asking && (
        <Confirm
          title={`${name}?`}
          action="Resign"
          onConfirm={() => visit.connection.request({ resign: seat }).then(onDone)}
          onClose={() => setAsking(false)}
        >
          A bot takes the seat for good. To take a break, just leave: every move is saved.
        </Confirm>
      )}
    </Setting>
  );
}

function StopDialog({ visit, onDone, onClose }: RowProps & { onClose: () => void }) {
  const { connection, table, you } = visit;
  const { run, busy, refusal } = useAttempt();
  const ranks = useStandings(visit);
  const mustAgree = namesOf(table.seats, you.ending?.mustAgree);
  const isAbandoned = !!you.ending?.without;
  const end = isAbandoned ? "Abandon it" : "End it";
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" disabled={busy} onClick={() => run(() => connection.request({ stop: true }).then(onDone))}>
        {mustAgree ? "Propose it" : end}
      </Button>
    </>
  );
  return (
    <Dialog title={isAbandoned ? "Abandon the game?" : "End the game here?"} {...{ actions, onClose }}>
      <p>
        {mustAgree ? `${mustAgree} must agree.` : "It ends at once."} {outcome(visit, ranks)}
      </p>
      {!isAbandoned && ranks.length > 0 && <Ranking table={table} ranks={ranks} />}
      <Problem refusal={refusal} />
    </Dialog>
  );
}

export function Stop({ visit, onDone }: RowProps) {
  const { connection, table, you } = visit;
  const [asking, setAsking] = useState(false);
  const { run, refusal } = useAttempt();
  const mustAgree = namesOf(table.seats, you.ending?.mustAgree);
  const voted = hasVoted(visit) && !!mustAgree;
  const terms = you.ending?.without ? (
    outcome(visit, [])
  ) : (
    <>
      Whoever occupies most territories wins. <RuleLink id="B19" />
    </>
  );
  return (
    <Setting name="End the game early" summary={voted ? `Waiting for ${mustAgree} to agree.` : terms}>
      <Button small onClick={() => (voted ? run(() => connection.request({ stop: false })) : setAsking(true))}>
        {voted ? "Withdraw my vote" : mustAgree ? "Propose to end" : "End the game"}
      </Button>
      <Problem refusal={refusal} />
      {asking && <StopDialog {...{ visit, onDone }} onClose={() => setAsking(false)} />}
    </Setting>
  );
}

export function ClaimWin({ visit, onDone }: RowProps) {
  const { run, refusal } = useAttempt();
  return (
    <Setting name="Every rival has resigned" summary="You need not beat the bots that have their seats.">
      <Button small onClick={() => run(() => visit.connection.request({ claimWin: true }).then(onDone))}>
        Claim the win
      </Button>
      <Problem refusal={refusal} />
    </Setting>
  );
}

/** For a player who is absent: a bot for his seat, or when there can be one. */
export function StandIn({ visit: { connection, table, you }, seat, onDone }: RowProps & { seat: Seat }) {
  const { run, refusal } = useAttempt();
  const name = nameOf(table.seats, seat);
  if (!you.standIns?.includes(seat)) {
    const when = table.pause
      ? "only after the pause"
      : table.clock.turnSeconds
        ? "when their time runs out"
        : "at your request, once the game has waited two minutes";
    return <Setting name={`${name} is offline`} summary={`A bot stands in ${when}.`} />;
  }
  return (
    <Setting name={`${name} is not playing`} summary={`A bot can keep the seat until ${name} is back.`}>
      <Button small onClick={() => run(() => connection.request({ standIn: seat }).then(onDone))}>
        Let a bot stand in
      </Button>
      <Problem refusal={refusal} />
    </Setting>
  );
}

/** For the player who opened the game, once a guest has taken over as its host. */
export function TakeBackHosting({ visit: { connection } }: RowProps) {
  const { run, refusal } = useAttempt();
  return (
    <Setting name="Another player is the host" summary="The lobby was taken over while you were away.">
      <Button small onClick={() => run(() => connection.request({ takeOver: true }))}>
        Be the host again
      </Button>
      <Problem refusal={refusal} />
    </Setting>
  );
}
