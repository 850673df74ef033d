import type { Catalogue, Seat, SeatSpec, Sitter } from "../wire.gen";
import { capitalize } from "./words";

/** The seats that can be played, in the order in which they are offered. */
export const playableSeats: Seat[] = ["red", "blue", "green", "yellow", "purple", "orange"];

export const nameOf = (seats: Sitter[], seat: Seat) =>
  seats.find((sitter) => sitter.seat === seat)?.name ?? capitalize(seat);

export const botName = ({ bots }: Catalogue, id?: string) => bots.find((bot) => bot.id === id)?.name ?? "Bot";

/** The same seat with nobody in it. */
export const emptySeat = (seat: Seat): SeatSpec => ({ seat, kind: "none" });
