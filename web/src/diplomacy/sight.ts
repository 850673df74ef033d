import type { Visit } from "../game/visit";
import { sideOf } from "../house/sides";
import type { Pact, Seat } from "../wire.gen";

/** Rivals who share a device in fog take turns to look at it, and each reads only what passed with his own side. */
export function isInSight({ table, you }: Visit, { from, to }: { from?: Seat; to?: Seat }): boolean {
  return !you.eyes || sideOf(table.rules, you.eyes).some((seat) => seat === from || seat === to);
}

/** The pacts that whoever has the device may know of. In fog every pact is secret. */
export const pactsInSight = (visit: Visit): Pact[] =>
  visit.connection.pacts.value.filter(({ terms }) => isInSight(visit, terms));
