import type { Attitude, Frame, Legal, Line, Mission, Pact, Seat, Table, Update, View, You } from "../wire.gen";

/** The game as the server last told it. What is on screen may be behind: see playback/. */
export interface Game {
  /** The view before `frames`. It is another object after each reconnection. */
  start: View;
  frames: Frame[];
  /** Frames after this position were missed before the socket opened. */
  seen: number;
  position: number;
  hands: Partial<Record<Seat, string[]>>;
  teammates?: Partial<Record<Seat, string[]>>;
  missions?: Partial<Record<Seat, Mission>>;
  legal?: Legal;
  /** On a shared device, the seat that holds it. */
  takenBy?: Seat;
}

/** All that the server has told one viewer of a table. */
export interface TableState {
  table?: Table;
  you?: You;
  game?: Game;
  /** `endsAt` is on the clock that `reduce` is given. */
  deadline?: { seat: Seat; endsAt: number; bankMs?: number };
  talk: Line[];
  pacts: Pact[];
  attitudes?: Attitude[];
}

export const emptyState: TableState = { talk: [], pacts: [] };

function reduceGame(
  game: Game | undefined,
  { view, seen = 0, frames = [], position, hands, teammates, missions, legal }: Update,
): Game | undefined {
  const secrets = { ...(teammates && { teammates }), ...(missions && { missions }) };
  if (view) return { start: view, frames, seen, position, hands: hands ?? {}, ...secrets, legal };
  return (
    game && { ...game, frames: game.frames.concat(frames), position, hands: hands ?? game.hands, ...secrets, legal }
  );
}

const lastOfEachId = (pacts: Pact[]) => [...new Map(pacts.map((pact) => [pact.id, pact])).values()];

/** The state after an update that came at `now`, in milliseconds. A table, talk or pacts that it leaves alone stay the same objects. */
export function reduce(state: TableState, update: Update, now: number): TableState {
  const { reset, table = state.table, you = state.you, deadline, talk, pacts } = update;
  const known = reset ? emptyState : state;
  return {
    table,
    you,
    game: reduceGame(known.game, update),
    deadline: deadline && {
      seat: deadline.seat,
      endsAt: now + deadline.remainingMs,
      ...(deadline.bankMs && { bankMs: deadline.bankMs }),
    },
    talk: talk?.length ? [...known.talk, ...talk] : known.talk,
    pacts: pacts?.length ? lastOfEachId([...known.pacts, ...pacts]) : known.pacts,
    attitudes: update.attitudes ?? known.attitudes,
  };
}
