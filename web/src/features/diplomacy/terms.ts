import type { Visit } from "../../table/visit";
import type { PactChoice, PactChoices, PactKind, PactOffer, Seat, Sitter } from "../../wire.gen";
import { isRequest } from "./kinds";

/** How long a pact or a request lasts, unless the player says otherwise. */
export const usualRounds = 3;

/** What each part of a proposal can be, given the others. */
export interface Choices {
  partners: Sitter[];
  kinds: PactKind[];
  enemies: Sitter[];
  borders: string[][];
  /** The continents that a warning can name. The empty id is none. */
  continents: string[];
  territories: string[];
  isAlwaysSecret: boolean;
}

/** The kinds of pact that can be put to a seat. */
export const kindsFor = ({ partners }: PactChoices, to: Seat): PactChoice[] =>
  partners?.find(({ seat }) => seat === to)?.kinds ?? [];

/** The continents worth a warning: those in which the seat has land, the most nearly his first. The empty id comes last. */
function ownContinentsFirst({ map, playback }: Visit, seat: Seat, allowed: string[]): string[] {
  const isOwn = (id: string) => playback.scene.value?.view.territories[id]?.owner === seat;
  const own = map.board.continents
    .map(({ id, territories }) => ({ id, share: territories.filter(isOwn).length / territories.length }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .map(({ id }) => id);
  return [...own, ""].filter((id) => allowed.includes(id));
}

const among = <T>(choices: T[], wanted?: T) => choices.find((each) => each === wanted) ?? choices[0];

/** The terms that a draft comes to, with a first choice for whatever it lacks or can no longer have. */
export function complete(
  visit: Visit,
  from: Seat,
  allowed: PactChoices,
  draft: Partial<PactOffer>,
): { terms: PactOffer; choices: Choices } {
  const sittersOf = (seats: Seat[]) => visit.table.seats.filter(({ seat }) => seats.includes(seat));
  const { placeName } = visit.map.geography;
  const partners = allowed.partners?.map(({ seat }) => seat) ?? [];
  const to = among(partners, draft.to) ?? from;
  const kinds = kindsFor(allowed, to);
  const choice: PactChoice = kinds.find(({ kind }) => kind === draft.kind) ?? kinds[0] ?? { kind: "non-aggression" };
  const { kind, against = [], borders = [] } = choice;
  const continents = ownContinentsFirst(visit, from, choice.continents ?? []);
  const territories = choice.territories?.toSorted((a, b) => placeName(a).localeCompare(placeName(b))) ?? [];
  return {
    terms: {
      ...{ kind, from, to, secret: draft.secret ?? false },
      // The form offers no first use only without an end.
      rounds: choice.timed && kind !== "no-first-use" ? (draft.rounds ?? usualRounds) : undefined,
      border: borders.find((pair) => pair.join() === draft.border?.join()) ?? borders[0],
      against: among(against, draft.against),
      continent: among(continents, draft.continent),
      territory: among(territories, draft.territory),
    },
    choices: {
      ...{ borders, continents, territories },
      partners: sittersOf(partners),
      kinds: kinds.map(({ kind }) => kind),
      enemies: sittersOf(against),
      isAlwaysSecret: choice.secret ?? false,
    },
  };
}

export const isWhole = ({ kind, border, territory }: PactOffer): boolean =>
  (kind !== "border" || border !== undefined) && (!isRequest(kind) || territory !== undefined);
