import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { changeSetup, setup } from "../home/setup";
import { api, refusalOf } from "../net/api";
import { navigate } from "../router";
import { preference } from "../ui/preference";
import { listOf } from "../ui/words";
import type { Catalogue } from "../wire.gen";
import { isSetUpQuery, LinkError, queryOf, readQuery } from "./link";
import { namedSetUps } from "./named";

/** A set-up that this browser keeps under a name. */
export interface SavedSetUp {
  name: string;
  query: string;
}

export const savedSetUps = preference<SavedSetUp[]>("set-ups", []);

/** What was wrong with the last set-up that was opened. */
export const setUpProblem = signal<string | undefined>(undefined);

/** Makes a query the home page's set-up, and says whether it did. One that cannot be read changes nothing. */
export async function chooseQuery(query: string, catalogue: Catalogue): Promise<boolean> {
  setUpProblem.value = undefined;
  try {
    const { setup: chosen, mapId, ignored } = readQuery(query, catalogue);
    const map = mapId && mapId !== "world" ? (await api.map(mapId)).info : undefined;
    changeSetup({ ...chosen, map });
    if (ignored.length > 0) setUpProblem.value = `The link’s ${listOf(ignored)} meant nothing here, and was left out.`;
    return true;
  } catch (thrown) {
    const cause = thrown instanceof LinkError ? `${thrown.message}.` : refusalOf(thrown).message;
    setUpProblem.value = `That set-up cannot be opened: ${cause}`;
    return false;
  }
}

/** Takes a set-up out of the page's address, so that a reload does not undo what is changed afterwards. */
export function useLinkedSetUp(catalogue: Catalogue): void {
  useEffect(() => {
    const query = location.search;
    if (!isSetUpQuery(query, catalogue)) return;
    void chooseQuery(query, catalogue).then(
      (chosen) => chosen && location.search === query && navigate("/", { replace: true }),
    );
  }, []);
}

/** What makes a set-up the same game: neither the order of its parts, nor who sits in each seat, nor the clocks. */
function essenceOf(query: string): string {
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
  for (const key of ["turn-seconds", "intercept-seconds"]) parts.delete(key);
  parts.sort();
  return parts.toString();
}

/** The saved or named set-up that the home page shows, if it shows one. */
export function chosenSetUp(catalogue: Catalogue): (SavedSetUp & { line?: string; rounds?: number }) | undefined {
  const query = queryOf(setup.value, catalogue);
  return (
    savedSetUps.value.find((saved) => saved.query === query) ??
    namedSetUps.find((named) => essenceOf(named.query) === essenceOf(query))
  );
}
