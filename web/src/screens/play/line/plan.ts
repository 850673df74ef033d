import type { Legal, View } from "../../../wire.gen";

/** A line of attack: its source, and the territories to take from there, in order. */
export interface Plan {
  from: string;
  through: string[];
  /** The armies that stay in `from`. Further on, as few stay as may. */
  keep?: number;
}

/** What is left of a plan, from the furthest of its territories that the seat has taken. */
export function restOf(plan: Plan, view: View, seat: string): Plan {
  const [next, ...through] = plan.through;
  return next && view.territories[next]?.owner === seat ? restOf({ from: next, through }, view, seat) : plan;
}

/** The front from which a plan's first attack can be made, if it can. */
export const frontOf = ({ from, through: [next = ""] }: Plan, { attacks = [] }: Legal) =>
  attacks.find((front) => front.from === from && front.to.includes(next));

/** A pick adds a territory to the line. In the line it cuts off what follows, or if nothing does, the territory itself. */
export function withPick(plan: Plan, place: string): Plan {
  const { from, through } = plan;
  const index = through.indexOf(place);
  if (place === from) return { ...plan, through: [] };
  if (index < 0) return { ...plan, through: [...through, place] };
  return { ...plan, through: through.slice(0, Math.min(index + 1, through.length - 1)) };
}

export const legsOf = ({ from, through }: Plan) => through.map((to, i) => ({ from: through[i - 1] ?? from, to }));

export type Halt = "arrived" | "triple" | "trade" | "spent";

/** What a line under way does next. `rest` is what is left of it. */
export function nextOrder(rest: Plan, legal: Legal, hasRolledTriple: boolean): Halt | "occupy" | { blitz: string } {
  if (hasRolledTriple) return "triple";
  if (rest.through.length === 0) return "arrived";
  if (legal.occupy) return "occupy";
  if (legal.step === "build") return "trade";
  const front = frontOf(rest, legal);
  const keep = rest.keep ?? front?.minKeep ?? 0;
  return front && keep <= front.maxKeep ? { blitz: `blitz ${rest.from} ${rest.through[0]} keep ${keep}` } : "spent";
}
