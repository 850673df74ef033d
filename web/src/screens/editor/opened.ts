import { backend } from "../../backend";
import { currentFragment, navigate } from "../../router";
import type { PositionReport } from "../../wire.gen";
import { replaceWork, work } from "./work";

/** The fragment of the page that shows a scenario's file. */
export const fileFragment = "file";

const key = "nukerisk.scenario";
let opened: string | null = null;

/** Goes to the page of a scenario that was read from a file. This tab keeps it, for a reload. */
export function showScenario(record: string): void {
  opened = record;
  try {
    sessionStorage.setItem(key, record);
  } catch {
    // Storage is full or refused, so a reload will ask for the file again.
  }
  navigate(`/position#${fileFragment}`, { replace: currentFragment() === fileFragment });
}

export function openedScenario(): string | null {
  try {
    return opened ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Opens the editor on a position that was read from a file. */
export function editFile({ draft, draftIsPartial, map, scenario }: PositionReport, table?: string): void {
  if (!draft) return;
  const notices = [
    draftIsPartial && "The file’s moves and its solution are left out.",
    work.peek() && "Undo brings back the position that you were making.",
  ];
  replaceWork({
    draft,
    mapFile: !map.builtIn && scenario ? { record: scenario.record, table } : undefined,
    notice: notices.filter(Boolean).join(" "),
  });
  navigate("/position");
}

/** Opens the editor on a turn of a saved game. Throws a Refusal. */
export async function editTurn(record: string, position: number, table?: string): Promise<void> {
  editFile(await backend.position({ record, position, table }), table);
}
