import { isTeammate, sideOf } from "../../table/sides";
import { isOut, type Visit } from "../../table/visit";
import type { PactKind, PactOffer, Seat, Sitter } from "../../wire.gen";
import { isNuclear, isRequest, isTimed, kindsForRival } from "./kinds";

/** What each part of a proposal can be, given the others. */
export interface Choices {
  partners: Sitter[];
  kinds: PactKind[];
  enemies: Sitter[];
  borders: string[][];
  /** The continents that a warning can name. The empty id is none. */
  continents: string[];
  territories: string[];
}

const territoryOf = ({ playback }: Visit, id: string) => playback.scene.value?.view.territories[id];

/** Each of a seat's territories with each neighbour that it can attack. */
function frontsOf(visit: Visit, seat: Seat): [string, string][] {
  const hasLanes = visit.table.rules.options.lanes === "on";
  return visit.map.board.territories
    .filter(({ id }) => territoryOf(visit, id)?.owner === seat)
    .flatMap(({ id, land, sea, lanes = [] }) =>
      [...land, ...sea, ...(hasLanes ? lanes : [])].map((neighbour): [string, string] => [id, neighbour]),
    );
}

/** What a teammate can be asked to attack, which is what he borders, or to hold. */
export function territoriesFor(visit: Visit, kind: PactKind, teammate: Seat): string[] {
  const side = sideOf(visit.table.rules, teammate);
  const near = new Set(frontsOf(visit, teammate).map(([, neighbour]) => neighbour));
  return visit.map.board.territories
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ id }) => id)
    .filter((id) => {
      const { owner, ground } = territoryOf(visit, id) ?? {};
      if (!owner || ground) return false;
      return kind === "hold" ? side.includes(owner) : near.has(id) && !side.includes(owner);
    });
}

/** The continents in which a seat has land, those that are most nearly his first. */
function continentsOf(visit: Visit, seat: Seat): string[] {
  return visit.map.board.continents
    .map(({ id, territories }) => ({
      id,
      share: territories.filter((each) => territoryOf(visit, each)?.owner === seat).length / territories.length,
    }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .map(({ id }) => id);
}

const among = <T>(choices: T[], wanted?: T) => choices.find((each) => each === wanted) ?? choices[0];
const seatsOf = (sitters: Sitter[]) => sitters.map(({ seat }) => seat);

/** The terms that a draft comes to, with a first choice for whatever it lacks or can no longer have. */
export function complete(visit: Visit, from: Seat, draft: Partial<PactOffer>): { terms: PactOffer; choices: Choices } {
  const { rules, seats } = visit.table;
  const partners = seats.filter((sitter) => sitter.seat !== from && !isOut(visit, sitter));
  const to = among(seatsOf(partners), draft.to) ?? from;
  const enemies = partners.filter(({ seat }) => ![...sideOf(rules, from), ...sideOf(rules, to)].includes(seat));
  const kinds: PactKind[] = isTeammate(rules, from, to) ? ["attack", "hold"] : kindsForRival(rules, enemies.length > 0);
  const kind = among(kinds, draft.kind) ?? "non-aggression";
  const borders = frontsOf(visit, from).filter(([, neighbour]) => territoryOf(visit, neighbour)?.owner === to);
  const continents = [...continentsOf(visit, from), ...(isNuclear(rules) ? [""] : [])];
  const territories = isRequest(kind) ? territoriesFor(visit, kind, to) : [];
  const terms: PactOffer = { kind, from, to, secret: draft.secret ?? false };
  if (isTimed(kind)) terms.rounds = draft.rounds ?? 3;
  if (kind === "border") terms.border = borders.find((pair) => pair.join() === draft.border?.join()) ?? borders[0];
  if (kind === "coalition") terms.against = among(seatsOf(enemies), draft.against);
  if (kind === "warning") terms.continent = among(continents, draft.continent);
  if (isRequest(kind)) terms.territory = among(territories, draft.territory);
  return { terms, choices: { partners, kinds, enemies, borders, continents, territories } };
}

export const isWhole = ({ kind, border, territory }: PactOffer): boolean =>
  (kind !== "border" || border !== undefined) && (!isRequest(kind) || territory !== undefined);
