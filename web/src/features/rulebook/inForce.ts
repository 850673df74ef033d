import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { armiesInWords, fixedSetsInWords, tollInWords } from "../../table/numbers";
import { count } from "../../ui/words";
import type { Catalogue, Table } from "../../wire.gen";
import { defaultsOf } from "../setup/settings";

type GameRules = Pick<Table, "rules" | "numbers">;

/** The rules of the game on screen, whose numbers the rule book gives beside its own. */
export const rulesInForce = signal<GameRules | undefined>(undefined);

export function useRulesInForce({ rules, numbers }: GameRules): void {
  useEffect(() => {
    rulesInForce.value = { rules, numbers };
    return () => {
      if (rulesInForce.peek()?.rules === rules) rulesInForce.value = undefined;
    };
  }, [rules]);
}

/** For each rule whose number a game has changed, what holds in its place. */
export function amendments({ rules, numbers }: GameRules, catalogue: Catalogue): Record<string, string> {
  const defaults = defaultsOf(rules, catalogue);
  const { cards, moratorium, "round-limit": limit, "set-cap": setCap } = rules.options;
  const cap = `no set is worth more than ${setCap}.${cards === "fixed" ? ` ${fixedSetsInWords(numbers)}` : ""}`;
  const wait = moratorium === "0" ? "there is no moratorium." : `it lasts ${count(Number(moratorium), "round")}.`;
  const changes: [options: string[], ruleIds: string[], text: string][] = [
    [["set-cap"], ["B8", "H1"], cap],
    [["round-limit"], ["B19"], `the limit is round ${limit}.`],
    [["toll"], ["F8", "H2"], `a crater kills ${tollInWords(numbers)} of the armies in it.`],
    [["weapon-cost"], ["T2", "T20", "H3"], `a weapon costs ${numbers.weaponCost} builds.`],
    [["moratorium"], ["T4"], wait],
    [["shield"], ["T6", "H5"], `each interceptor destroys ${numbers.shield} weapons.`],
    [["yield"], ["T8", "H4"], `each weapon that gets through kills ${armiesInWords(numbers.yield)}.`],
    [
      ["yield", "shield"],
      ["T9"],
      `a doubled weapon kills ${armiesInWords(numbers.doubledYield)}, and an interceptor destroys ${count(numbers.shield, "weapon")}.`,
    ],
  ];
  return Object.fromEntries(
    changes
      .filter(([options]) => options.some((id) => rules.options[id] !== defaults[id]))
      .flatMap(([, ruleIds, text]) => ruleIds.map((id) => [id, text])),
  );
}
