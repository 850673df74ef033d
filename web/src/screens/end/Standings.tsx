import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import type { Player, Sitter } from "../../wire.gen";
import { formatted, type Measure } from "./graphs";

interface StandingsProps {
  label: string;
  players: (Player & { chance?: number })[];
  seats: Sitter[];
  measures: Measure[];
  /** The seat to highlight. */
  current?: string;
}

const headings: Record<Measure, string> = { territories: "Terr.", armies: "Armies", weapons: "Wpns", chance: "Chance" };

/** The players' forces, in the order given. */
export function Standings({ label, players, seats, measures, current }: StandingsProps) {
  return (
    <table class="standings" aria-label={label}>
      <tr>
        <th scope="col">Player</th>
        {measures.map((measure) => (
          <th key={measure} scope="col" aria-label={measure}>
            {headings[measure]}
          </th>
        ))}
      </tr>
      {players.map((player) => (
        <tr key={player.seat} aria-current={player.seat === current}>
          <th scope="row">
            <SeatBadge seat={player.seat} /> <bdi>{nameOf(seats, player.seat)}</bdi>
          </th>
          {!player.out ? (
            measures.map((measure) => (
              <td key={measure}>
                {player.hidden && measure !== "chance" ? "?" : formatted(player[measure] ?? 0, measure)}
              </td>
            ))
          ) : (
            <td class="muted" colSpan={measures.length}>
              out
            </td>
          )}
        </tr>
      ))}
    </table>
  );
}
