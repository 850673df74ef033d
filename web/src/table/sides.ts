import type { Rules, Seat } from "../wire.gen";

/** Who plays with whom (S1). */
export type Teams = Pick<Rules, "teams">;

export const teamLetters = ["A", "B", "C"];

/** The letter of a seat's team, if it is in one. */
export function teamOf({ teams = [] }: Teams, seat?: string): string | undefined {
  return teamLetters[teams.findIndex((team) => team.some((member) => member === seat))];
}

/** A seat's team, or the seat alone. */
export const sideOf = ({ teams = [] }: Teams, seat: Seat): Seat[] =>
  teams.find((team) => team.includes(seat)) ?? [seat];

export const teammatesOf = (rules: Teams, seat: Seat): Seat[] => sideOf(rules, seat).filter((other) => other !== seat);

export const isTeammate = (rules: Teams, seat: Seat, other?: string): boolean =>
  teammatesOf(rules, seat).some((teammate) => teammate === other);

/** Every side once, in the order of its first member among `seats`. */
export function sidesOf(rules: Teams, seats: Seat[]): Seat[][] {
  const players = seats.filter((seat) => seat !== "neutral");
  return players
    .map((seat) => players.filter((other) => sideOf(rules, seat).includes(other)))
    .filter(([first], i) => first === players[i]);
}
