import type { LoadedMap } from "../features/map-library/load";
import type { Playback } from "../playback/playback";
import type { Catalogue, Seat, Sitter, Table, You } from "../wire.gen";
import type { Connection } from "./connection";

/** Everything that a table's screens are drawn from, for one viewer. */
export interface Visit {
  catalogue: Catalogue;
  map: LoadedMap;
  connection: Connection;
  playback: Playback;
  table: Table;
  you: You;
}

/** The people who play from other devices. */
export const otherPeople = ({ table, you }: Visit): Sitter[] =>
  table.seats.filter(({ seat, kind, resigned }) => kind === "person" && !resigned && !you.seats.includes(seat));

export const isOut = ({ playback }: Visit, { seat }: Sitter): boolean =>
  playback.scene.value?.view.players.some((player) => player.seat === seat && player.out) ?? false;

/** The viewer's seats that can still move and vote. */
export function activeSitters(visit: Visit): Sitter[] {
  const { table, you } = visit;
  if (table.phase !== "playing") return [];
  return table.seats.filter((sitter) => you.seats.includes(sitter.seat) && !isOut(visit, sitter));
}

/** The seat of whoever holds the device, if he has or had one. He talks as it. */
export const holderOf = ({ connection }: Visit): Seat | undefined => connection.device.holder.value;

/** The same, if it can still make pacts. */
export const activeHolderOf = (visit: Visit): Seat | undefined =>
  activeSitters(visit).find(({ seat }) => seat === holderOf(visit))?.seat;
