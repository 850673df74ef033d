import { count, listOf } from "../ui/words";
import type { Geography } from "./geography";
import type { Land, Position, Stack } from "./model";

export type NameOf = (seat: string) => string;

function stacksInWords(stacks: Stack[], unit: string, nameOf: NameOf): string {
  return listOf(stacks.map((stack) => `${nameOf(stack.seat)} ${count(stack.count, unit)}`));
}

function landInWords({ owner, armies = 0, weapons, crater, wasteland }: Land, nameOf: NameOf): string {
  if (crater) return crater.length > 0 ? `crater, with ${stacksInWords(crater, "army", nameOf)}` : "empty crater";
  const arsenal = weapons ? `, ${count(weapons, "weapon")}` : "";
  if (!wasteland) return owner ? `${nameOf(owner)}, ${count(armies, "army")}${arsenal}` : "unclaimed";
  const state = wasteland.sealedBy
    ? `sealed until ${nameOf(wasteland.sealedBy)}’s next turn`
    : "open to a strategic move";
  return `${owner ? `${nameOf(owner)}’s wasteland` : "wasteland"}, ${state}${arsenal}`;
}

/** What stands on a territory or an ocean, for a tooltip or a screen reader. */
export function describePlace(
  { isOcean, placeName }: Geography,
  id: string,
  position: Position,
  nameOf: NameOf,
): string {
  const contents = isOcean(id)
    ? stacksInWords(position.seas?.[id] ?? [], "weapon", nameOf) || "no submarines"
    : landInWords(position.lands[id] ?? {}, nameOf);
  return `${placeName(id)}: ${contents}`;
}
