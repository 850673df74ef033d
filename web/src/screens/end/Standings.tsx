import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import type { Player, Sitter } from "../../wire.gen";
import { formatted, type Measure } from "./graphs";

type Column = Measure | "cards";

interface StandingsProps {
  label: string;
  players: (Player & { chance?: number })[];
  seats: Sitter[];
  measures: Column[];
  /** The seat to highlight. */
  current?: string;
}

const headings: Record<Column, string> = {
  cards: "Cards",
  territories: "Terr.",
  armies: "Armies",
  weapons: "Wpns",
  chance: "Chance",
};

/** Fog hides a player's forces, but not how many cards he holds (V3). */
function reading(player: StandingsProps["players"][number], column: Column): string {
  if (column === "cards") return player.seat === "neutral" ? "–" : String(player.cards);
  return player.hidden && column !== "chance" ? "?" : formatted(player[column] ?? 0, column);
}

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
            measures.map((measure) => <td key={measure}>{reading(player, measure)}</td>)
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
