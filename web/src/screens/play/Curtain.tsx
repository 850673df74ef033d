import { useEffect, useRef } from "preact/hooks";
import { Link } from "../../router";
import type { Visit } from "../../table/visit";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import type { Seat } from "../../wire.gen";
import { usePassed } from "./steps/HandOver";

/** Stands in for a game in fog, until the seat whose map it is has taken a shared device (V2). */
export function Curtain({ visit: { connection, table }, seat }: { visit: Visit; seat: Seat }) {
  const { device } = connection;
  const isPassed = usePassed();
  const screen = useRef<HTMLElement>(null);
  useEffect(() => screen.current?.querySelector("button")?.focus(), [isPassed]);
  const name = nameOf(table.seats, seat);
  const isWaiting = !device.asked.value;
  return (
    <main ref={screen} class="curtain">
      <SeatBadge seat={seat} size={72} />
      <h1>
        <span role="alert">{isWaiting ? "Others are moving" : `Pass the device to ${name}`}</span>
      </h1>
      <p class="muted">
        {device.askedStep.value === "intercept" && "A salvo is in the air. "}
        Each side sees its own part of the map, so everybody else must look away.
      </p>
      <Button kind="primary" disabled={!isPassed} onClick={() => device.take(seat)}>
        {isWaiting ? `Show ${name}’s map` : "Show my map"}
      </Button>
      <Link href="/">Home</Link>
    </main>
  );
}
