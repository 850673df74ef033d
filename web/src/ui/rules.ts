import type { Catalogue, Rules } from "../wire.gen";

/** A rule set and its options, chosen or in force. */
type Choice = Pick<Rules, "set" | "options">;

export const ruleSetName = ({ ruleSets }: Catalogue, { set }: Choice) =>
  ruleSets.find(({ id }) => id === set)?.name ?? set;

/** The options that differ from their set's defaults, in words: "Submarines: on". */
export function houseRules(catalogue: Catalogue, { set, options }: Choice): string[] {
  const defaults = catalogue.ruleSets.find(({ id }) => id === set)?.defaults ?? {};
  return catalogue.options.flatMap(({ id, name, choices }) => {
    const value = options[id];
    if (value === undefined || value === defaults[id]) return [];
    return `${name}: ${choices?.find((choice) => choice.value === value)?.label.toLowerCase() ?? value}`;
  });
}
