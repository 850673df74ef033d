import { Rename } from "../../table/Rename";
import { teamOf } from "../../table/sides";
import type { Visit } from "../../table/visit";
import type { Attempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { aliasOf } from "../../ui/bots";
import { CharacterEmblem } from "../../ui/CharacterEmblem";
import { classes } from "../../ui/classes";
import { SeatBadge } from "../../ui/SeatBadge";
import { SeatSelect } from "../../ui/SeatSelect";
import { botName, emptySeat, playableSeats } from "../../ui/seats";
import { TeamTag } from "../../ui/TeamTag";
import { capitalize } from "../../ui/words";
import type { Seat, Sitter, SocketRequest } from "../../wire.gen";
import { playerName } from "../home/setup";
import { newBots } from "./bots";

interface RowProps {
  visit: Visit;
  seat: Seat;
  send: (request: Omit<SocketRequest, "id">) => void;
}

const sitterOf = ({ table }: Visit, seat: Seat) => table.seats.find((sitter) => sitter.seat === seat);

function remark({ catalogue, you }: Visit, { seat, kind, name, bot, host, online }: Sitter): string {
  if (kind === "open") return "Waiting for a friend";
  if (kind === "bot") return `${aliasOf({ bot, name }, catalogue) ?? "Bot"}: ${botName(catalogue, bot)}`;
  const presence = you.seats.includes(seat) ? "you" : online ? "here" : "offline";
  return capitalize(host ? `host, ${presence}` : presence);
}

function Control({ visit, seat, send }: RowProps) {
  const { you } = visit;
  const sitter = sitterOf(visit, seat);
  const isOwn = you.seats.includes(seat);
  if (you.host && sitter?.kind !== "person") {
    const kinds = { open: "A friend", none: "Nobody" };
    return (
      <SeatSelect
        kinds={kinds}
        spec={sitter ?? emptySeat(seat)}
        onChange={(spec) => send({ setSeat: spec.kind === "bot" ? newBots(visit, [seat])[0] : spec })}
      />
    );
  }
  if (you.host && !isOwn) {
    return (
      <Button
        small
        aria-label={`Free the seat of ${sitter?.name}`}
        onClick={() => send({ setSeat: { seat, kind: "open" } })}
      >
        Free the seat
      </Button>
    );
  }
  if (isOwn && !you.host) {
    return (
      <Button small aria-label="Leave the seat" onClick={() => send({ leave: seat })}>
        Leave
      </Button>
    );
  }
  if (sitter?.kind !== "open" || !you.key || you.seats.length > 0) return null;
  return (
    <Button small onClick={() => send({ sit: { seat, name: playerName.value } })}>
      Play {seat}
    </Button>
  );
}

function Row(props: RowProps) {
  const { visit, seat } = props;
  const sitter = sitterOf(visit, seat);
  const { rules } = visit.table;
  const team = teamOf(rules, seat);
  return (
    <li class={classes("roster-row", (!sitter || sitter.kind === "open") && "roster-vacant")} data-seat={seat}>
      <SeatBadge seat={seat} size={28} />
      <TeamTag team={team} own={team === teamOf(rules, visit.you.seats[0])} />
      <p>
        <span>
          <bdi>{sitter?.name ?? capitalize(seat)}</bdi> <CharacterEmblem bot={sitter?.bot} size={18} />
        </span>
        <span class="muted">{sitter ? remark(visit, sitter) : "Not in the game"}</span>
      </p>
      {sitter && visit.you.seats.includes(seat) && <Rename visit={visit} sitter={sitter} />}
      <Control {...props} />
    </li>
  );
}

/** The lobby's seats. Only the host sees the colours that are not in the game. */
export function Roster({ visit, attempt }: { visit: Visit; attempt: Attempt }) {
  const send: RowProps["send"] = (request) => attempt.run(() => visit.connection.request(request));
  return (
    <ul class="roster" aria-label="Seats">
      {playableSeats
        .filter((seat) => visit.you.host || sitterOf(visit, seat))
        .map((seat) => (
          <Row key={seat} {...{ visit, seat, send }} />
        ))}
    </ul>
  );
}
