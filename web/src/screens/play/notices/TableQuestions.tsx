import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RuleLink } from "../../../features/rulebook/RuleLink";
import { hasVoted, offersToEnd, outcome, useStandings } from "../../../table/ending";
import type { Visit } from "../../../table/visit";
import { Problem, useAttempt } from "../../../ui/attempt";
import { Button } from "../../../ui/Button";
import { nameOf } from "../../../ui/seats";
import type { Seat, SocketRequest } from "../../../wire.gen";
import { namesOf } from "../../end/verdict";
import { Notice } from "../panels/Notices";

/** A button's label, and what it asks of the table. */
type Answer = [label: string, request?: Omit<SocketRequest, "id">];

/** A question with its answers. One that asks for nothing puts the question away. */
function Question({ visit, answers, children }: { visit: Visit; answers: Answer[]; children: ComponentChildren }) {
  const [dismissed, setDismissed] = useState(false);
  const { run, busy, refusal } = useAttempt();
  if (dismissed) return null;
  return (
    <Notice>
      {refusal ? <Problem refusal={refusal} /> : <p>{children}</p>}
      {answers.map(([label, request]) => (
        <Button
          key={label}
          small
          disabled={busy}
          onClick={() => (request ? run(() => visit.connection.request(request)) : setDismissed(true))}
        >
          {label}
        </Button>
      ))}
    </Notice>
  );
}

function Outcome({ visit }: { visit: Visit }) {
  return (
    <>
      {outcome(visit, useStandings(visit))} {!visit.you.ending?.without && <RuleLink id="B19" />}
    </>
  );
}

function Vote({ visit, voters }: { visit: Visit; voters: Seat[] }) {
  const answers: Answer[] = [
    ["Agree", { stop: true }],
    ["Play on", { stop: false }],
  ];
  return (
    <Question {...{ visit, answers }}>
      End the game here, as <b>{namesOf(visit.table.seats, voters)}</b> would? <Outcome visit={visit} />
    </Question>
  );
}

function Stalemate({ visit }: { visit: Visit }) {
  return (
    <Question visit={visit} answers={[["Stop and rank", { stop: true }], ["Play on"]]}>
      No territory has changed hands for a long time. End the game here? <Outcome visit={visit} />
    </Question>
  );
}

function Claim({ visit }: { visit: Visit }) {
  return (
    <Question visit={visit} answers={[["Claim the win", { claimWin: true }], ["Play on"]]}>
      <b>Every rival has resigned.</b> Take the win, or play on against the computer.
    </Question>
  );
}

function Absence({ visit, seat }: { visit: Visit; seat: Seat }) {
  return (
    <Question visit={visit} answers={[["Let a bot stand in", { standIn: seat }], ["Wait"]]}>
      The game has been waiting for <b>{nameOf(visit.table.seats, seat)}</b>.
    </Question>
  );
}

function LinkToAgree({ visit, seat }: { visit: Visit; seat: Seat }) {
  return (
    <Question visit={visit} answers={[["Agree", { agreeLink: seat }], ["Not now"]]}>
      A link would move <b>{nameOf(visit.table.seats, seat)}</b>’s seat, with its secrets, to another device. Agree only
      if you know that this is wanted.
    </Question>
  );
}

/** The questions that a player is asked besides his move: whether to end the game, or to go on without somebody. */
export function TableQuestions({ visit }: { visit: Visit }) {
  return (
    <>
      {visit.you.linksToAgree?.map((seat) => (
        <LinkToAgree key={seat} {...{ visit, seat }} />
      ))}
      <GoingOn visit={visit} />
    </>
  );
}

function GoingOn({ visit }: { visit: Visit }) {
  const { table, you, playback } = visit;
  const voters = offersToEnd(visit).map(({ seat }) => seat);
  const isUpToDate = !playback.behind.value;
  const absent = you.standIns?.find((seat) => isUpToDate && seat === playback.scene.value?.view.status.waiting);
  if (voters.length > 0) return <Vote visit={visit} voters={voters} />;
  if (absent) return <Absence key={absent} visit={visit} seat={absent} />;
  if (you.ending?.mayClaim) return <Claim visit={visit} />;
  return you.ending && table.stalled && isUpToDate && !hasVoted(visit) ? <Stalemate visit={visit} /> : null;
}
