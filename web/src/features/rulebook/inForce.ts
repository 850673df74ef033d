import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { armiesInWords, dialsOf, fixedSets, powerOf, tollInWords } from "../../table/dials";
import { count } from "../../ui/words";
import type { Rules } from "../../wire.gen";

/** The rules of the game on screen, whose numbers the rule book gives beside its own. */
export const rulesInForce = signal<Rules | undefined>(undefined);

export function useRulesInForce(rules: Rules): void {
  useEffect(() => {
    rulesInForce.value = rules;
    return () => {
      if (rulesInForce.peek() === rules) rulesInForce.value = undefined;
    };
  }, [rules]);
}

/** For each rule whose number a game has changed, what holds in its place. */
export function amendments(rules: Pick<Rules, "options">): Record<string, string> {
  const dials = dialsOf(rules);
  const { weaponCost, shield, toll, setCap } = dials;
  const { cards, moratorium = "3", "round-limit": limit = "0" } = rules.options;
  const cap = `no set is worth more than ${setCap}.${cards === "fixed" ? ` ${fixedSets(dials).inWords}` : ""}`;
  const wait = moratorium === "0" ? "there is no moratorium." : `it lasts ${count(Number(moratorium), "round")}.`;
  const changes: [changed: boolean, ids: string[], text: string][] = [
    [Number.isFinite(setCap), ["B8", "H1"], cap],
    [limit !== "0", ["B19"], `the limit is round ${limit}.`],
    [toll !== 50, ["F8", "H2"], `a crater kills ${tollInWords(dials)} of the armies in it.`],
    [weaponCost > 1, ["T2", "T20", "H3"], `a weapon costs ${weaponCost} builds.`],
    [moratorium !== "3", ["T4"], wait],
    [shield > 1, ["T6", "H5"], `each interceptor destroys ${shield} weapons.`],
    [dials.yield > 1, ["T8", "H4"], `each weapon that gets through kills ${armiesInWords(dials.yield)}.`],
    [
      dials.yield > 1 || shield > 1,
      ["T9"],
      `a doubled weapon kills ${armiesInWords(powerOf(dials, true))}, and an interceptor destroys ${count(shield, "weapon")}.`,
    ],
  ];
  return Object.fromEntries(changes.flatMap(([changed, ids, text]) => (changed ? ids.map((id) => [id, text]) : [])));
}
