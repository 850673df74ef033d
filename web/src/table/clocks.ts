import { count } from "../ui/words";
import type { Catalogue, Clock, Table } from "../wire.gen";

const [minute, hour, day] = [60, 3600, 86_400];

export const turnTimes = [
  minute,
  2 * minute,
  5 * minute,
  10 * minute,
  hour,
  4 * hour,
  12 * hour,
  day,
  2 * day,
  3 * day,
  7 * day,
];
export const interceptTimes = [15, 30, minute, 5 * minute, hour, 8 * hour, day];

/** Whether the players are expected to come and go. */
export const isLong = ({ turnSeconds = 0 }: Clock, { clocks }: Catalogue) => turnSeconds >= clocks.longTurnSeconds;

export const bankTimes = (clock: Clock, catalogue: Catalogue) =>
  isLong(clock, catalogue)
    ? [12 * hour, day, 2 * day, 3 * day, 7 * day, 14 * day]
    : [minute, 5 * minute, 15 * minute, hour];

export const answersOf = (clock: Clock, catalogue: Catalogue) =>
  clock.answers ?? (isLong(clock, catalogue) ? catalogue.clocks.longAnswers : catalogue.clocks.shortAnswers);

/** The clock with the spare time that the form suggests for a long game: two turns, and at least a night's sleep. */
export function withBank(clock: Clock, catalogue: Catalogue): Clock {
  const { turnSeconds = 0 } = clock;
  const usual = isLong(clock, catalogue) ? Math.min(Math.max(2 * turnSeconds, 12 * hour), 14 * day) : 0;
  return { ...clock, bankSeconds: turnSeconds && (clock.bankSeconds ?? usual) };
}

/** A time in the largest unit that divides it: "2 minutes". */
export function duration(seconds: number): string {
  const units = Object.entries({ day, hour, minute });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return count(seconds / size, unit);
}

export function describeClock({ clock, rules }: Table): string[] {
  const { turnSeconds, interceptSeconds, bankSeconds, answers } = clock;
  const turn = turnSeconds ? `${duration(turnSeconds)} a turn` : "No limit on a turn";
  const isAsked = rules.weapons && answers !== "orders";
  return [
    isAsked && interceptSeconds ? `${turn}, ${duration(interceptSeconds)} to intercept` : turn,
    ...(bankSeconds ? [`${duration(bankSeconds)} of spare time each`] : []),
    ...(rules.weapons && !isAsked ? ["Standing orders answer salvos"] : []),
  ];
}
