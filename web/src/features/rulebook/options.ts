import type { RuleOption } from "../../wire.gen";

/**
 * The rule book writes an option as the notation does: `first-strike`, `first-strike=off`, or only a value such as `escalating`.
 * This gives it as House rules shows it, if it is one.
 */
export function optionInWords(code: string, options: RuleOption[]): string | undefined {
  const [id, value] = code.split("=");
  const labelOf = ({ choices }: RuleOption, wanted?: string) =>
    choices?.find((choice) => choice.value === wanted)?.label;
  const option = options.find((each) => each.id === id);
  if (option)
    return value === undefined ? option.name : `${option.name}: ${labelOf(option, value)?.toLowerCase() ?? value}`;
  const labels = new Set(options.flatMap((each) => labelOf(each, code) ?? []));
  return labels.size === 1 ? [...labels][0] : undefined;
}
