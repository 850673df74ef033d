import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import { listOf } from "../../ui/words";
import type { Rank, Seat, Table } from "../../wire.gen";

interface RankingProps {
  table: Table;
  ranks: Rank[];
  /** The seat to highlight. */
  winners?: Seat[];
}

/** The players in order, with the two figures that rank them (B19). */
export function Ranking({ table: { seats, rules }, ranks, winners = [] }: RankingProps) {
  return (
    <table class="standings ranking" aria-label="Ranking">
      <tr>
        <th scope="col">Player</th>
        <th scope="col">Territories occupied</th>
        <th scope="col">{rules.weapons ? "Armies and weapons" : "Armies"}</th>
      </tr>
      {ranks.map((rank) => (
        <tr key={rank.seats.join()} aria-current={rank.seats.some((seat) => winners.includes(seat))}>
          <th scope="row">
            {rank.seats.map((seat) => (
              <SeatBadge key={seat} seat={seat} />
            ))}{" "}
            <bdi>{listOf(rank.seats.map((seat) => nameOf(seats, seat)))}</bdi>
          </th>
          {rank.out ? (
            <td class="muted" colSpan={2}>
              out
            </td>
          ) : (
            <>
              <td>{rank.occupied}</td>
              <td>{rank.forces}</td>
            </>
          )}
        </tr>
      ))}
    </table>
  );
}
