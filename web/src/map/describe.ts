import { count, listOf } from "../ui/words";
import type { Geography } from "./geography";
import type { Land, Position, Stack } from "./model";

export type NameOf = (seat: string) => string;

function stacksInWords(stacks: Stack[], unit: string, nameOf: NameOf): string {
  return listOf(stacks.map((stack) => `${nameOf(stack.seat)} ${count(stack.count, unit)}`));
}

function sealInWords({ sealed, sealedBy }: NonNullable<Land["wasteland"]>, nameOf: NameOf): string {
  if (!sealed) return "open to a strategic move";
  return sealedBy ? `sealed until ${nameOf(sealedBy)}’s next turn` : "sealed";
}

function contentsInWords({ owner, armies = 0, weapons, crater, wasteland, hidden }: Land, nameOf: NameOf): string {
  if (crater?.length) return `crater, with ${stacksInWords(crater, "army", nameOf)}`;
  if (crater) return hidden ? "crater" : "empty crater";
  const arsenal = weapons ? `, ${count(weapons, "weapon")}` : "";
  if (wasteland)
    return `${owner ? `${nameOf(owner)}’s wasteland` : "wasteland"}, ${sealInWords(wasteland, nameOf)}${arsenal}`;
  if (hidden) return "";
  return owner ? `${nameOf(owner)}, ${count(armies, "army")}${arsenal}` : "unclaimed";
}

function landInWords(land: Land, nameOf: NameOf): string {
  const { capital, hidden, team } = land;
  const side = team && (team.own ? "your team" : `team ${team.letter}`);
  return [contentsInWords(land, nameOf), hidden && "hidden by fog", side, capital && "a capital"]
    .filter(Boolean)
    .join(", ");
}

/** What stands on a territory or an ocean, for a tooltip or a screen reader. */
export function describePlace(
  { isOcean, placeName }: Geography,
  id: string,
  position: Position,
  nameOf: NameOf,
): string {
  const contents = isOcean(id)
    ? stacksInWords(position.seas?.[id] ?? [], "weapon", nameOf) ||
      (position.fog ? "no submarines in sight" : "no submarines")
    : landInWords(position.lands[id] ?? {}, nameOf);
  return `${placeName(id)}: ${contents}`;
}
