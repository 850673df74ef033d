import type { Imported, Standalone } from "../../backend";
import { listOf } from "../../ui/words";
import { mapListChanges } from "../map-library/added";
import { type SavedSetup, savedSetups } from "../setup/choose";

/** A browser may still be reading the file for this long. */
const downloadMs = 60_000;

/** Downloads all games and maps, the record, the puzzles' results and the saved set-ups. Throws a Refusal. */
export async function exportEverything(standalone: Standalone): Promise<void> {
  const { href, fileName } = await standalone.exportAll({ setups: savedSetups.all.peek() });
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadMs);
}

const isSetup = (value: Partial<SavedSetup> | null): value is SavedSetup =>
  typeof value?.name === "string" && typeof value.query === "string";

/** A set-up as it is kept among others: with a number after its name, if a different one has that. */
function beside(all: SavedSetup[], setup: SavedSetup, n = 1): SavedSetup[] {
  const name = n > 1 ? `${setup.name} (${n})` : setup.name;
  const namesake = all.find((other) => other.name === name);
  if (!namesake) return [...all, { name, query: setup.query }];
  return namesake.query === setup.query ? all : beside(all, setup, n + 1);
}

/** Keeps those of a file's set-ups that are new here, and counts them. */
function addSetups({ client }: Imported): number {
  const given = client instanceof Object && "setups" in client && Array.isArray(client.setups) ? client.setups : [];
  let added = 0;
  savedSetups.change((all) => {
    const merged = given.filter(isSetup).reduce((kept: SavedSetup[], setup) => beside(kept, setup), all);
    added = merged.length - all.length;
    return merged;
  });
  return added;
}

const counted = (n: number, thing: string) => (n > 0 ? [`${n} ${thing}${n === 1 ? "" : "s"}`] : []);

/** Imports a file, and says what came of it. Throws a Refusal. */
export async function importEverything(standalone: Standalone, file: File): Promise<string> {
  const imported = await standalone.importAll(file);
  mapListChanges.value++;
  const { games, maps, puzzles = 0, forked } = imported;
  const added = [
    ...counted(games, "game"),
    ...counted(maps, "map"),
    ...counted(puzzles, "puzzle result"),
    ...counted(addSetups(imported), "set-up"),
  ];
  if (added.length === 0) return "This browser has all the games and maps in that file already.";
  const twice = counted(forked, "game").map((some) => ` ${some} had gone another way here, so both ways are kept.`);
  return `Imported ${listOf(added)}.${twice.join("")}`;
}
