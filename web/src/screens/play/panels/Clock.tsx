import { useEffect, useState } from "preact/hooks";
import { isLong } from "../../../table/clocks";
import { classes } from "../../../ui/classes";
import { SeatBadge } from "../../../ui/SeatBadge";
import { briefly, timeLeft } from "../../../ui/time";
import { useSession } from "../session";

const hurryMs = 20_000;

/** The awaited player's time and then, once that has gone, his spare time. */
export function Clock() {
  const { catalogue, connection, nameOf } = useSession();
  const [deadline, table] = [connection.deadline.value, connection.table.value];
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = deadline && setInterval(() => setNow(performance.now()), 500);
    return () => clearInterval(timer);
  }, [deadline]);
  if (table?.pause) {
    return (
      <span class="clock">
        Paused <small>until {briefly(table.pause.until)}</small>
      </span>
    );
  }
  if (!deadline) return null;
  const inAll = deadline.endsAt - performance.now();
  const isSpare = !!deadline.bankMs && inAll <= deadline.bankMs;
  const isDated = table && isLong(table.clock, catalogue);
  const left = isSpare ? inAll : inAll - (deadline.bankMs ?? 0);
  return (
    <span
      class={classes("clock", (isSpare || left <= hurryMs) && "clock-urgent")}
      role="timer"
      aria-label={`${isSpare ? "Spare time" : "Time"} left for ${nameOf(deadline.seat)}`}
    >
      <span>
        <SeatBadge seat={deadline.seat} size={12} /> {timeLeft(left)}
        {isSpare && !isDated && " spare"}
      </span>
      {isDated && (
        <small>
          {isSpare ? "spare, to" : "until"} {briefly(Date.now() + left)}
        </small>
      )}
    </span>
  );
}
