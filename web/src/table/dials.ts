import { count } from "../ui/words";
import type { Rules } from "../wire.gen";

/** A game's own numbers (H), for saying them. The server does the arithmetic of every move. */
export interface Dials {
  weaponCost: number;
  yield: number;
  shield: number;
  /** Per cent. */
  toll: number;
  /** Infinity where there is none. */
  setCap: number;
}

export function dialsOf({ options }: Pick<Rules, "options">): Dials {
  return {
    weaponCost: Number(options["weapon-cost"] ?? 1),
    yield: Number(options.yield ?? 1),
    shield: Number(options.shield ?? 1),
    toll: Number(options.toll ?? 50),
    setCap: Number(options["set-cap"]) || Number.POSITIVE_INFINITY,
  };
}

/** The armies that a weapon kills if it lands (H4, T9). */
export const powerOf = (dials: Dials, doubled?: boolean) => dials.yield * (doubled ? 2 : 1);

/** "one army", "two armies", "6 armies". */
export function armiesInWords(n: number): string {
  return ["one army", "two armies"][n - 1] ?? count(n, "army");
}

/** "half", "30%": the part of the armies in a crater that dies each turn (H2). */
export function tollInWords({ toll }: Dials): string {
  return { 0: "none", 50: "half", 100: "all" }[toll] ?? `${toll}%`;
}

/** What fixed sets pay (B8, H1). */
export function fixedSets({ setCap }: Dials) {
  const capped = (value: number) => Math.min(value, setCap);
  const [least, most] = [capped(4), capped(10)];
  return {
    range: least === most ? `${most}` : `${least}–${most}`,
    inWords: `Infantry pays ${least}, cavalry ${capped(6)}, artillery ${capped(8)}, and one of each ${most}.`,
  };
}
