import type { Place } from "./geography";

/** A name as it can be typed: in lower case, without accents, spaces or stops. */
const plain = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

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
