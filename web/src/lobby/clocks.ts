import { count } from "../ui/words";
import type { Clock } from "../wire.gen";

const [minute, hour, day] = [60, 3600, 86_400];

export const turnTimes = [minute, 2 * minute, 5 * minute, 10 * minute, day, 3 * day, 7 * day];
export const interceptTimes = [15, 30, minute, 5 * minute, hour, 8 * hour, day];

/** A time in the largest unit that divides it: "2 minutes". */
export function duration(seconds: number): string {
  const units = Object.entries({ day, hour, minute });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return count(seconds / size, unit);
}

export function describeClock({ turnSeconds, interceptSeconds }: Clock): string {
  const turn = turnSeconds ? `${duration(turnSeconds)} a turn` : "No limit on a turn";
  return interceptSeconds ? `${turn}, ${duration(interceptSeconds)} to intercept` : turn;
}
