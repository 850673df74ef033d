import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { Difficulty } from "../../features/setup/Difficulty";
import { startTable } from "../../table/start";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { botAt, levelAt } from "../../ui/bots";
import { Dialog } from "../../ui/Dialog";
import { SeatBadge } from "../../ui/SeatBadge";
import { SeatSelect } from "../../ui/SeatSelect";
import { nameOf } from "../../ui/seats";
import type { Catalogue, Seat, SeatSpec, Sitter, TurnStart, View } from "../../wire.gen";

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
  // The bot is always named, so that the one that is shown is the one that is seated.
  const withBot = (seat: Seat, bot?: string): SeatSpec => ({
    seat,
    kind: "bot",
    bot: offered(bot) ?? botAt({ seat }, catalogue.defaultBot, catalogue),
  });
  const [specs, setSpecs] = useState(
    seats.map(({ seat, bot }): SeatSpec => (seat === mover ? { seat, kind: "person" } : withBot(seat, bot))),
  );
  const { run, busy, refusal } = useAttempt();
  const change = (spec: SeatSpec) => setSpecs(specs.map((old) => (old.seat === spec.seat ? spec : old)));
  const named = specs.map((spec) => ({ ...spec, name: seats.find(({ seat }) => seat === spec.seat)?.name }));
  const setLevel = (level: string) =>
    setSpecs(specs.map((spec) => (spec.bot ? { ...spec, bot: botAt(spec, level, catalogue) } : spec)));
  const stillIn = named.filter((spec) => view.players.some(({ seat, out }) => seat === spec.seat && !out));
  const bots = stillIn.filter(({ kind }) => kind === "bot");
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
          <SeatSelect {...{ spec, kinds }} onChange={(to) => change(to.kind === "bot" ? withBot(to.seat) : to)} />
        </div>
      ))}
      {bots.length > 0 && (
        <Difficulty
          {...{ catalogue, bots }}
          onChoose={(difficulty) => setLevel(levelAt(difficulty, catalogue))}
          onChooseBot={(seat, bot) => change(withBot(seat, bot))}
        />
      )}
      <Problem refusal={refusal} />
    </Dialog>
  );
}
