import { backend } from "../../../backend";
import { startTable } from "../../../table/start";
import type { Visit } from "../../../table/visit";
import type { Seat, SeatSpec } from "../../../wire.gen";

/** Whether all the other seats are bots', so that nobody minds the game being played again. */
export const mayRetry = ({ table, you }: Visit): boolean =>
  !table.lesson && table.seats.every(({ seat, kind }) => kind === "bot" || you.seats.includes(seat));

/**
 * Starts a new game from the start of a seat's last turn, or from the first turn if it had none. Only a finished
 * game gives out its record. Throws a Refusal.
 */
export async function retryLastTurn({ connection: { key }, table, you }: Visit, fallen: Seat): Promise<void> {
  const { record = "", turns } = await backend.replay(key);
  const turn = turns.findLast(({ seat }) => seat === fallen) ?? turns[0];
  const seats = table.seats.map(
    ({ seat, name, bot }): SeatSpec =>
      you.seats.includes(seat) ? { seat, name, kind: "person" } : { seat, name, kind: "bot", bot },
  );
  await startTable({ from: { record, position: turn?.position, table: key }, seats });
}
