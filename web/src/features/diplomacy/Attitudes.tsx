import { isOut, type Visit } from "../../table/visit";
import { SeatBadge } from "../../ui/SeatBadge";
import { isolateNames } from "../../ui/seats";
import { capitalize } from "../../ui/words";
import type { Attitude, Seat } from "../../wire.gen";

export const attitudeOf = ({ connection }: Visit, bot: Seat, player: Seat): Attitude | undefined =>
  connection.attitudes.value.find(({ seat, to }) => seat === bot && to === player);

/** A bot's mood, and the reason that it gives. */
export function AttitudeLine({ visit, attitude: { mood, reason } }: { visit: Visit; attitude: Attitude }) {
  return (
    <p class="regard">
      <b class={`mood-${mood}`}>{capitalize(mood)}</b> <q>{isolateNames(reason, visit.table.seats)}</q>
    </p>
  );
}

/** How each bot that is still in regards a player. */
export function Attitudes({ visit, player }: { visit: Visit; player: Seat }) {
  const bots = visit.table.seats.flatMap((sitter) => {
    const attitude = attitudeOf(visit, sitter.seat, player);
    return attitude && !isOut(visit, sitter) ? [{ sitter, attitude }] : [];
  });
  if (bots.length === 0) return null;
  return (
    <ul class="attitudes" aria-label="How the bots regard you">
      {bots.map(({ sitter: { seat, name, bot }, attitude }) => {
        const kind = visit.catalogue.bots.find(({ id }) => id === bot);
        return (
          <li key={seat}>
            <SeatBadge seat={seat} /> <bdi>{name}</bdi> <small title={kind?.summary}>{kind?.name}</small>
            <AttitudeLine visit={visit} attitude={attitude} />
          </li>
        );
      })}
    </ul>
  );
}
