import type { Connection } from "../net/connection";
import type { Playback } from "../play/playback/playback";
import type { Catalogue, Sitter, Table, You } from "../wire.gen";

/** One viewer at one table, as it stands: what the screens around the table are drawn from. */
export interface Visit {
  catalogue: Catalogue;
  connection: Connection;
  playback: Playback;
  table: Table;
  you: You;
}

/** The viewer's seats that he has not resigned. */
export const ownSitters = ({ table, you }: Visit): Sitter[] =>
  table.seats.filter(({ seat, resigned }) => you.seats.includes(seat) && !resigned);

/** The people who play from other devices. */
export const otherPeople = ({ table, you }: Visit): Sitter[] =>
  table.seats.filter(({ seat, kind, resigned }) => kind === "person" && !resigned && !you.seats.includes(seat));

export const isOut = ({ playback }: Visit, { seat }: Sitter): boolean =>
  playback.scene.value?.view.players.some((player) => player.seat === seat && player.out) ?? false;

/** The viewer's seats that can still move, vote and make pacts. */
export const activeSitters = (visit: Visit): Sitter[] =>
  visit.table.phase === "playing" ? ownSitters(visit).filter((sitter) => !isOut(visit, sitter)) : [];
