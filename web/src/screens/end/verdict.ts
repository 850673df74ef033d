import { nameOf } from "../../ui/seats";
import { count, listOf } from "../../ui/words";
import type { Rank, Result, Seat, Sitter } from "../../wire.gen";

export const namesOf = (sitters: Sitter[], seats: Seat[] = []) => listOf(seats.map((seat) => nameOf(sitters, seat)));

/** Whoever has won with some seats. The win of a resigned seat is its bot's. */
export function winnersIn(sitters: Sitter[], seats: Seat[]): string {
  const isResigned = (seat: Seat) => sitters.some((sitter) => sitter.seat === seat && sitter.resigned);
  return listOf(seats.map((seat) => nameOf(sitters, seat) + (isResigned(seat) ? "’s bot" : "")));
}

const win = (sitters: Sitter[], seats: Seat[]) => `${winnersIn(sitters, seats)} ${seats.length > 1 ? "win" : "wins"}`;

/** A result in a few words: "Red wins". */
export function verdict(sitters: Sitter[], { abandoned, winners }: Pick<Result, "abandoned" | "winners">): string {
  if (abandoned) return "Abandoned";
  return winners ? win(sitters, winners) : "Draw";
}

/** Who would win if the game were stopped at these standings, and by what (B19). */
export function forecast(sitters: Sitter[], [first, second]: Rank[]): string {
  if (!first || !second) return "Whoever occupies most territories wins.";
  const wins = win(sitters, first.seats);
  if (first.occupied > second.occupied) {
    return `${wins}, occupying ${count(first.occupied, "territory", "territories")} against ${second.occupied}.`;
  }
  if (first.forces > second.forces) {
    return `${wins}: level in territories, with forces of ${first.forces} against ${second.forces}.`;
  }
  return "It is a draw: the leaders are level in territories and in forces.";
}
