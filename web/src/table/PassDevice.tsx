import { Button } from "../ui/Button";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import type { Seat } from "../wire.gen";
import type { Visit } from "./visit";

/** Lets another seat of a shared device have it out of turn. It shows nothing if that seat cannot take it now. */
export function PassButton({ visit: { connection, table }, seat }: { visit: Visit; seat: Seat }) {
  const { device } = connection;
  const holder = device.holder.value;
  if (seat === holder || !device.takers.value.includes(seat)) return null;
  return (
    <Button small onClick={() => (holder ? device.pass(seat) : device.take(seat))}>
      <SeatBadge seat={seat} /> {holder ? "Pass to" : "I am"} {nameOf(table.seats, seat)}
    </Button>
  );
}

export const canPass = ({ connection: { device } }: Visit) =>
  device.takers.value.some((seat) => seat !== device.holder.value);

/** A button for each seat that can. */
export function PassButtons({ visit }: { visit: Visit }) {
  return visit.connection.device.takers.value.map((seat) => <PassButton key={seat} {...{ visit, seat }} />);
}
