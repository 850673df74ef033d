import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend, refusalOf } from "../../backend";
import { navigate } from "../../router";
import { changeSetup, setup } from "../../screens/home/setup";
import { collection } from "../../ui/preference";
import { listOf } from "../../ui/words";
import type { Catalogue } from "../../wire.gen";
import { isSetupQuery, LinkError, queryOf, readQuery } from "./link";
import { namedSetups } from "./named";

/** A set-up that this browser keeps under a name. */
export interface SavedSetup {
  name: string;
  query: string;
}

export const savedSetups = collection<SavedSetup[]>("set-ups", []);

/** What was wrong with the last set-up that was opened. */
export const setupProblem = signal<string | undefined>(undefined);

/** Makes a query the home page's set-up, and says whether it did. One that cannot be read changes nothing. */
export async function chooseQuery(query: string, catalogue: Catalogue): Promise<boolean> {
  setupProblem.value = undefined;
  try {
    const { setup: chosen, mapId, ignored } = readQuery(query, catalogue);
    const map = mapId && mapId !== "world" ? (await backend.map(mapId)).info : undefined;
    // A ready-made game is played at the difficulty that the player has chosen.
    const { difficulty } = namedSetups.some((named) => named.query === query) ? setup.value : chosen;
    changeSetup({ ...chosen, difficulty, map });
    if (ignored.length > 0) setupProblem.value = `The link’s ${listOf(ignored)} meant nothing here, and was left out.`;
    return true;
  } catch (thrown) {
    const cause = thrown instanceof LinkError ? `${thrown.message}.` : refusalOf(thrown).message;
    setupProblem.value = `That set-up cannot be opened: ${cause}`;
    return false;
  }
}

/** Takes a set-up out of the page's address, so that a reload does not undo what is changed afterwards. */
export function useLinkedSetup(catalogue: Catalogue): void {
  useEffect(() => {
    const query = location.search;
    if (!isSetupQuery(query, catalogue)) return;
    void chooseQuery(query, catalogue).then(
      (chosen) => chosen && location.search === query && navigate("/", { replace: true }),
    );
  }, []);
}

/** A form of the query for comparing set-ups. It ignores the order of the keys, who fills each seat, and the clocks. */
function canonicalQuery(query: string): string {
  const parts = new URLSearchParams(query);
  parts.set(
    "seats",
    String(
      parts
        .get("seats")
        ?.split(",")
        .filter((seat) => seat !== "none").length,
    ),
  );
  parts.set("teams", String(parts.get("teams")?.replace(/\d/g, "")));
  for (const key of ["difficulty", "turn-seconds", "intercept-seconds"]) parts.delete(key);
  parts.sort();
  return parts.toString();
}

/** The saved or named set-up that the home page shows, if it shows one. */
export function chosenSetup(catalogue: Catalogue): (SavedSetup & { line?: string; rounds?: number }) | undefined {
  const query = queryOf(setup.value, catalogue);
  return (
    savedSetups.all.value.find((saved) => saved.query === query) ??
    namedSetups.find((named) => canonicalQuery(named.query) === canonicalQuery(query))
  );
}
