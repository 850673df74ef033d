import type { Line, Pact, Seat, Step, You } from "../wire.gen";
import type { Game } from "./reducer";
import { isTeammate, sideOf, type Teams, teammatesOf } from "./sides";

/** What one seat of a shared device may see, out of all that the server has sent for its seats. */

/** Who is looking at a shared device. With no seat it is the whole room. */
export interface Onlooker {
  seat?: Seat;
  /** His seat's cards, pacts and orders are a bot's now. He keeps only his chat. */
  hasResigned: boolean;
  rules: Teams;
}

/** The steps at which what is legal follows from the map alone, so that the device need not be taken for them. */
const openSteps: Step[] = ["claim", "offer", "answer", "deploy", "capital", "intercept", "doomsday"];

const playedBy = ({ seat, hasResigned }: Onlooker): Seat[] => (seat && !hasResigned ? [seat] : []);

function only<T>(bySeat: Partial<Record<Seat, T>> | undefined, seats: Seat[]): Partial<Record<Seat, T>> {
  return Object.fromEntries(Object.entries(bySeat ?? {}).filter(([key]) => seats.some((seat) => seat === key)));
}

/** The game is built from nothing, so that a new field is secret until it is named here. */
export function gameFor(onlooker: Onlooker, game: Game): Game {
  const { start, frames, seen, position, legal } = game;
  const own = playedBy(onlooker);
  const teammates = own.flatMap((seat) => teammatesOf(onlooker.rules, seat));
  const mayMove = legal && (onlooker.seat ? legal.seat === onlooker.seat : openSteps.includes(legal.step));
  return {
    ...{ start, frames, seen, position },
    hands: only(game.hands, own),
    teammates: only({ ...game.teammates, ...game.hands }, teammates),
    missions: only(game.missions, own),
    legal: mayMove ? legal : undefined,
    takenBy: onlooker.seat,
  };
}

export const youFor = (onlooker: Onlooker, you: You): You => ({ ...you, orders: only(you.orders, playedBy(onlooker)) });

export function hears({ seat, hasResigned, rules }: Onlooker, line: Line): boolean {
  if (!line.private) return true;
  if (!seat || (hasResigned && line.kind !== "chat")) return false;
  return line.from === seat || line.to === seat || (!!line.team && isTeammate(rules, seat, line.from));
}

export const knowsOf = (onlooker: Onlooker, { private: isPrivate, terms: { from, to } }: Pact): boolean =>
  !isPrivate || playedBy(onlooker).some((seat) => seat === from || seat === to);

export const isRegarded = (onlooker: Onlooker, { to }: { to: Seat }): boolean => playedBy(onlooker).includes(to);

/** Whether a seat may see the map that has been sent, which in fog is one side's. */
export const sharesEyes = (rules: Teams, { eyes }: You, seat: Seat): boolean =>
  !eyes || sideOf(rules, eyes).includes(seat);
