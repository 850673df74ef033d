import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { startTable } from "../../table/start";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { botIn } from "../../ui/bots";
import { Dialog } from "../../ui/Dialog";
import { SeatBadge } from "../../ui/SeatBadge";
import { SeatSelect } from "../../ui/SeatSelect";
import { nameOf } from "../../ui/seats";
import type { Catalogue, SeatSpec, Sitter, TurnStart, View } from "../../wire.gen";

interface PlayOnProps {
  catalogue: Catalogue;
  record: string;
  /** The table that it was played at, if it was not opened from a file. */
  tableKey?: string;
  turn: TurnStart;
  /** The game as that turn began. */
  view: View;
  seats: Sitter[];
  onClose: () => void;
}

const kinds = { person: "Played here", ...(backend.invitations && { open: "A friend" }) };

/** Starts a new game from the start of a turn. At first the viewer has that turn's seat, and the rest go to the bots that had them. */
export function PlayOn({
  catalogue,
  record,
  tableKey,
  turn: { position, round, seat: mover },
  view,
  seats,
  onClose,
}: PlayOnProps) {
  // A file may name a bot that this server does not offer.
  const offered = (bot?: string) => catalogue.bots.find(({ id }) => id === bot)?.id;
  const [specs, setSpecs] = useState(
    seats.map(({ seat, bot }): SeatSpec => {
      if (seat === mover) return { seat, kind: "person" };
      // The bot is always named, so that the one that is shown is the one that is seated.
      return { seat, kind: "bot", bot: botIn({ seat, kind: "bot", bot: offered(bot) }, catalogue) };
    }),
  );
  const { run, busy, refusal } = useAttempt();
  const change = (spec: SeatSpec) => setSpecs(specs.map((old) => (old.seat === spec.seat ? spec : old)));
  const named = specs.map((spec) => ({ ...spec, name: seats.find(({ seat }) => seat === spec.seat)?.name }));
  const stillIn = specs.filter((spec) => view.players.some(({ seat, out }) => seat === spec.seat && !out));
  return (
    <Dialog
      title={`Play on from round ${round}`}
      onClose={onClose}
      actions={
        <Button
          kind="primary"
          disabled={busy || !specs.some(({ kind }) => kind === "person")}
          onClick={() => run(() => startTable({ from: { record, position, table: tableKey }, seats: named }))}
        >
          Start the game
        </Button>
      }
    >
      <p class="muted">
        A new game from the start of {nameOf(seats, mover)}’s turn, with fresh dice and a reshuffled draw pile.
      </p>
      {stillIn.map((spec) => (
        <div key={spec.seat} class="replay-seat">
          <SeatBadge seat={spec.seat} size={22} />
          <bdi>{nameOf(seats, spec.seat)}</bdi>
          <SeatSelect {...{ spec, catalogue, kinds }} onChange={change} />
        </div>
      ))}
      <Problem refusal={refusal} />
    </Dialog>
  );
}
