import type { Change, Frame, GameEvent, Legal, Numbers, Player, Seat, Status, View } from "../wire.gen";

/** Small pieces of a game between red, in Peru, and blue, in Siam. */

export const statusOf = (mover: Seat, round = 2): Status => ({
  round,
  step: "combat",
  mover,
  waiting: mover,
  lead: "red",
  deck: 40,
});

export const playerOf = (seat: Seat, cards = 0): Player => ({
  seat,
  territories: 1,
  armies: 5,
  weapons: 0,
  cards,
  income: { total: 3, base: 3 },
});

export const viewOf = (mover: Seat, round = 2): View => ({
  status: statusOf(mover, round),
  territories: { peru: { owner: "red", armies: 5 }, siam: { owner: "blue", armies: 5 } },
  players: [playerOf("red"), playerOf("blue")],
});

export const legalOf = (seat: Seat): Legal => ({ seat, step: "combat", end: true });

export const frameOf = (position: number, seat: Seat, change: Change, ...events: GameEvent[]): Frame => ({
  position,
  seat,
  change,
  events,
});

/** Blue builds until Siam has `armies`. It is held for 220 ms. */
export const blueBuilds = (position: number, armies: number) =>
  frameOf(
    position,
    "blue",
    { territories: { siam: { owner: "blue", armies } } },
    { kind: "place", text: `Siam has ${armies}`, seat: "blue", to: "siam", armies: 1 },
  );

/** Red rolls, and kills two in Siam. It is held for 450 ms, and then 150. */
export const redRolls = (position: number) =>
  frameOf(
    position,
    "red",
    { territories: { siam: { owner: "blue", armies: 3 } } },
    {
      kind: "roll",
      text: "Red rolls",
      seat: "red",
      from: "peru",
      to: "siam",
      dice: [6, 6, 5],
      defence: [1, 1],
      killed: 2,
    },
  );

/** It has nothing to animate. */
export const endsTurn = (position: number, seat: Seat, next: Seat, change: Change = {}) =>
  frameOf(position, seat, { status: statusOf(next), ...change }, { kind: "turn", text: `${next} to move`, seat: next });

export const numbers: Numbers = {
  weaponCost: 1,
  yield: 1,
  doubledYield: 2,
  shield: 1,
  toll: 50,
  cardBonus: 2,
  fixedSets: { infantry: 4, cavalry: 6, artillery: 8, mixed: 10 },
};

/** A salvo from Peru that nobody can answer, and that kills some armies. */
export const fires = (position: number, seat: Seat, to: string, killed = 1, ...more: GameEvent[]) =>
  frameOf(
    position,
    seat,
    { territories: { [to]: { owner: "green", armies: 1 } } },
    {
      kind: "launch",
      text: `${seat} fires at ${to}`,
      seat,
      other: "green",
      to,
      weapons: killed,
      sites: { peru: killed },
    },
    { kind: "impact", text: `${to} is hit`, seat, other: "green", to, weapons: killed, killed },
    ...more,
  );
