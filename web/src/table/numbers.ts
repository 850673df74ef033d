/** A game's numbers, as its table or replay gives them, put into words. */
import { count } from "../ui/words";
import type { Numbers } from "../wire.gen";

/** The armies that a weapon kills if it lands. */
export const yieldOf = (numbers: Numbers, doubled?: boolean) => (doubled ? numbers.doubledYield : numbers.yield);

/** "one army", "two armies", "6 armies". */
export function armiesInWords(n: number): string {
  return ["one army", "two armies"][n - 1] ?? count(n, "army");
}

/** "two more armies": what a traded card puts on its own territory (B9). */
export const cardBonusInWords = ({ cardBonus }: Numbers) => armiesInWords(cardBonus).replace(" ", " more ");

/** "half", "30%": the part of the armies in a crater that dies each turn (H2). */
export function tollInWords({ toll }: Numbers): string {
  return { 0: "none", 50: "half", 100: "all" }[toll] ?? `${toll}%`;
}

/** "4–10": the least and the most that a fixed set pays (B8). */
export function fixedSetsRange({ fixedSets }: Numbers): string {
  const values = Object.values(fixedSets);
  return [...new Set([Math.min(...values), Math.max(...values)])].join("–");
}

export function fixedSetsInWords({ fixedSets: { infantry, cavalry, artillery, mixed } }: Numbers): string {
  return `Infantry pays ${infantry}, cavalry ${cavalry}, artillery ${artillery}, and one of each ${mixed}.`;
}
