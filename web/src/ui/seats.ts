import type { Catalogue, Seat, SeatSpec, Sitter } from "../wire.gen";
import { capitalize, isolate } from "./words";

/** The seats that can be played, in the order in which they are offered. */
export const playableSeats: Seat[] = ["red", "blue", "green", "yellow", "purple", "orange"];

/** A seat's name for display. It may contain direction marks, so do not send it back to the server. */
export const nameOf = (seats: Sitter[], seat: Seat) =>
  isolate(seats.find((sitter) => sitter.seat === seat)?.name ?? capitalize(seat));

/** A sentence of the server's, with each name in it isolated. */
export function isolateNames(text: string, seats: Pick<Sitter, "name">[] = []): string {
  const names = seats.map(({ name }) => name).filter((name) => isolate(name) !== name);
  if (names.length === 0) return text;
  // The longest first, since one name may begin another.
  const patterns = names.sort((a, b) => b.length - a.length).map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return text.replace(new RegExp(patterns.join("|"), "g"), isolate);
}

export const botName = ({ bots }: Catalogue, id?: string) => bots.find((bot) => bot.id === id)?.name ?? "Bot";

/** The same seat with nobody in it. */
export const emptySeat = (seat: Seat): SeatSpec => ({ seat, kind: "none" });
