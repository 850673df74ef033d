import type { Seat, Threat, Warning } from "../../../wire.gen";
import type { Session, Turn } from "../session";
import { showsThreats } from "./useThreats";
import { inWords } from "./words";

/** For each player at each table, the rivals who could have wiped him out when he last ended a turn. */
const braved = new Map<string, Seat[]>();

/** A failure is left for the move's preview to report. */
async function dangersAfter({ connection }: Session, { position, legal }: Turn, move: string): Promise<Threat[]> {
  if (!showsThreats(connection) || connection.table.value?.lesson) return [];
  const question = { position, seat: legal.seat, after: `${legal.seat} ${move}` };
  const reply = await connection.request({ threats: question }).catch(() => undefined);
  return reply?.threats?.filter(({ lethal }) => lethal) ?? [];
}

/** Makes a move that ends the turn. It asks first if a rival could then wipe the player out, but only once while that lasts. */
export async function endTurn(session: Session, turn: Turn, move: string): Promise<void> {
  const { holderKey } = session.connection;
  const [dangers, preview] = await Promise.all([
    dangersAfter(session, turn, move),
    session.reporting(session.preview(turn, move)),
  ]);
  if (!preview) return;
  const voice = { you: turn.legal.seat, nameOf: session.nameOf };
  const news = dangers
    .filter(({ hunter }) => !braved.get(holderKey)?.includes(hunter))
    .map((threat, i): Warning => {
      const lead = i === 0 ? "You could be wiped out before your next turn. " : "";
      return { kind: "slip", text: lead + inWords(threat, voice) };
    });
  if (!(await session.confirm([...(preview.warnings ?? []), ...news]))) return;
  const hunters = dangers.map(({ hunter }) => hunter);
  if (await session.play(turn, move)) braved.set(holderKey, hunters);
}
