import { sideOf } from "../../table/sides";
import { activeSitters, type Visit } from "../../table/visit";
import type { Pact, Seat, Sitter } from "../../wire.gen";

/** Whether a private line or a pact may be shown. In fog, rivals who share a device each see only their own side's. */
export function isInSight({ table, you }: Visit, { from, to }: { from?: Seat; to?: Seat }): boolean {
  return !you.eyes || sideOf(table.rules, you.eyes).some((seat) => seat === from || seat === to);
}

/** The pacts that whoever has the device may know of. In fog every pact is secret. */
export const pactsInSight = (visit: Visit): Pact[] =>
  visit.connection.pacts.value.filter(({ terms }) => isInSight(visit, terms));

/** The viewer's seats that may propose a pact now. In fog, a rival seat's choices would show what only it can see. */
export const proposersOf = (visit: Visit): Sitter[] =>
  activeSitters(visit).filter(({ seat }) => isInSight(visit, { from: seat }));
