import { sidesOf } from "../../../table/sides";
import type { Rules, Seat, View } from "../../../wire.gen";

/** How far a side has come towards a public goal. */
export interface Runner {
  side: Seat[];
  has: number;
  /** Fog may hide more. */
  atLeast: boolean;
}

/** A goal that everybody shares (G2, G3), counted from what the viewer sees. */
export interface Race {
  goal: "share" | "capitals";
  needs: number;
  /** The sides that are still in. */
  runners: Runner[];
  /** The territories that count towards it. */
  prizes: string[];
}

export function raceOf(rules: Rules, { status, territories, players }: View): Race | undefined {
  const { goal } = rules.options;
  if (goal !== "share" && goal !== "capitals") return undefined;
  const seats = players.map(({ seat }) => seat);
  const prizes = Object.keys(territories).filter((id) => goal === "share" || territories[id]?.capital);
  const someHidden = prizes.some((id) => territories[id]?.hidden);
  const runners = sidesOf(rules, seats).flatMap((side): Runner[] => {
    const members = players.filter(({ seat }) => side.includes(seat));
    const has = prizes.filter((id) => side.some((seat) => territories[id]?.owner === seat)).length;
    const atLeast = someHidden && members.some(({ hidden }) => hidden);
    return members.every(({ out }) => out) ? [] : [{ side, has, atLeast }];
  });
  // Capitals are still being named in set-up: there will be one for each player.
  const capitals = status.round > 0 ? prizes.length : seats.filter((seat) => seat !== "neutral").length;
  return { goal, needs: goal === "share" ? (status.share ?? 0) : capitals, runners, prizes };
}

/** The sides that one more territory would take to the goal, or that are there and wait for their turn (G1). */
export const onTheBrink = ({ runners, needs }: Race) => runners.filter(({ has }) => has >= needs - 1);
