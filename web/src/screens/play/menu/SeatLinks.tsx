import { useState } from "preact/hooks";
import { PrivateLink } from "../../../table/Share";
import type { Visit } from "../../../table/visit";
import { Problem, useAttempt } from "../../../ui/attempt";
import { Button } from "../../../ui/Button";
import { Setting } from "../../../ui/Setting";
import { nameOf } from "../../../ui/seats";
import { localTime } from "../../../ui/time";
import type { Reply, Sitter } from "../../../wire.gen";

function SeatLink({ visit, sitter: { seat, resigned, away, linkWaitsUntil } }: { visit: Visit; sitter: Sitter }) {
  const { catalogue, connection, table, you } = visit;
  const [made, setMade] = useState<{ reply: Reply; recipient: string }>();
  const { run, busy, refusal } = useAttempt();
  const name = nameOf(table.seats, seat);
  const make = (kind: "seatLink" | "substitute", recipient: string) =>
    run(async () => setMade({ reply: await connection.request({ [kind]: seat }), recipient }));
  const state = resigned ? "Resigned." : away ? "A bot keeps the seat." : undefined;
  const works = linkWaitsUntil
    ? `It works from ${localTime(linkWaitsUntil)}, or as soon as another player agrees.`
    : "It works once, for a week.";
  return (
    <Setting name={name} summary={made ? `Send this to ${made.recipient} alone. ${works}` : state}>
      {made && <PrivateLink label={`Link for ${made.recipient}`} {...{ catalogue, you }} reply={made.reply} />}
      {!made && you.seatLinks?.includes(seat) && (
        <Button small disabled={busy} aria-label={`New device for ${name}`} onClick={() => make("seatLink", name)}>
          New device
        </Button>
      )}
      {!made && you.vacancies?.includes(seat) && (
        <Button
          small
          disabled={busy}
          aria-label={`Substitute for ${name}`}
          onClick={() => make("substitute", "the substitute")}
        >
          Substitute
        </Button>
      )}
      <Problem refusal={refusal} />
    </Setting>
  );
}

export const linkableSeats = ({ table, you: { seatLinks = [], vacancies = [] } }: Visit) =>
  table.seats.filter(({ seat }) => seatLinks.includes(seat) || vacancies.includes(seat));

/** The links with which a seat in a running game changes hands. */
export function SeatLinks({ visit }: { visit: Visit }) {
  return (
    <>
      <p class="muted">
        Make a link for a player who is not here, and has lost their device and their code.{" "}
        {visit.you.host && "A seat that is resigned, or kept by a bot, can go to a substitute. "}A player who has not
        resigned is alerted, and has time to refuse.
      </p>
      {linkableSeats(visit).map((sitter) => (
        <SeatLink key={`${sitter.seat} ${sitter.name}`} {...{ visit, sitter }} />
      ))}
    </>
  );
}
