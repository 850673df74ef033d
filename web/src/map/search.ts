import type { Place } from "./geography";

/** Letters that Unicode does not take apart into a letter and an accent, as they are typed on a keyboard without them. */
const spellings = new Map(
  `łl øo đd ðd ɖd ɗd ħh ıi ɨi ŧt ŋn ɲn ƒf ɓb ƙk ĸk ƴy ƶz ǥg ʉu əe ǝe ɛe ɔo ßss æae œoe þth ςσ`
    .split(" ")
    .map((pair) => [pair.slice(0, 1), pair.slice(1)]),
);

/** A name as it can be typed: in lower case, without accents, spaces or stops. The ʻ of Hawaiʻi counts as a stop. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|[\u02b0-\u02ff]/gu, "")
    .replace(/./gu, (letter) => spellings.get(letter) ?? letter);

/** The places whose names hold what was typed: first those that are it or begin with it, then those with such a word. */
export function placesNamed<T extends Place>(places: T[], typed: string): T[] {
  const wanted = plain(typed);
  const rank = ({ name }: Place) => {
    if (plain(name).startsWith(wanted)) return plain(name) === wanted ? 0 : 1;
    if (name.split(/[\s-]/).some((word) => plain(word).startsWith(wanted))) return 2;
    return plain(name).includes(wanted) ? 3 : undefined;
  };
  return [0, 1, 2, 3].flatMap((wantedRank) => places.filter((place) => rank(place) === wantedRank));
}
