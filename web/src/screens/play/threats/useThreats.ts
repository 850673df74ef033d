import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../../table/connection";
import type { Seat, Threat } from "../../../wire.gen";

/** Whether this game has weapons, and its players may ask who could wipe out whom. */
export function showsThreats(connection: Connection): boolean {
  const table = connection.table.value;
  return table?.phase === "playing" && Boolean(table.rules.weapons) && !table.threatsHidden;
}

/** What a seat knows of the threats in a position. The last answer stays until the next comes, and while there is no position. */
export function useThreats(connection: Connection, seat: Seat, position?: number): Threat[] | undefined {
  const [threats, setThreats] = useState<Threat[]>();
  const online = connection.state.value === "open";
  useEffect(() => {
    if (position === undefined || !online) return;
    let wanted = true;
    const keep = (answer?: Threat[]) => wanted && setThreats(answer);
    connection.request({ threats: { position, seat } }).then(
      ({ threats = [] }) => keep(threats),
      () => keep(),
    );
    return () => {
      wanted = false;
    };
  }, [connection, seat, position, online]);
  return threats;
}
