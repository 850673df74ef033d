/** "1 army", "3 armies". */
export function count(n: number, one: string, many = one === "army" ? "armies" : `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Wraps a right-to-left name in direction marks, so that it does not reorder the digits and punctuation beside it. */
export const isolate = (name: string) => (rightToLeft.test(name) ? `\u2068${name}\u2069` : name);

/** "Peru, Brazil and Congo". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** A chance from 0 to 1, never rounded to a certainty that it isn't. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}
