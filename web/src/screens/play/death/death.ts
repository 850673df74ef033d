import { type Blow, fatalBlow } from "../../../cutscenes/blow";
import type { Frame, Seat, View } from "../../../wire.gen";

/** How the last of a device's seats was put out. */
export interface Death {
  seat: Seat;
  /** The move that did it. It is absent, with the blow, if that move is older than those that the device was sent. */
  position?: number;
  blow?: Blow;
}

/** There is no death while one of the seats is still in, in the view that is on screen. */
export function deathOf(seats: Seat[], { players }: View, frames: Frame[]): Death | undefined {
  const [first] = seats;
  if (!first || players.some(({ seat, out }) => seats.includes(seat) && !out)) return undefined;
  const fallenIn = ({ events }: Frame) =>
    events.findLast(({ kind, seat }) => kind === "out" && seat && seats.includes(seat))?.seat;
  const last = frames.findLast(fallenIn);
  if (!last) return { seat: first };
  const seat = fallenIn(last) ?? first;
  // A doomsday puts any number of moves between the blow and the fall.
  const events = frames.filter(({ position }) => position <= last.position).flatMap((frame) => frame.events);
  return { seat, position: last.position, blow: fatalBlow(seat, events.slice(-mostEventsSearched)) };
}

const mostEventsSearched = 1000;
