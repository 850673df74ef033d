import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LoadedMap } from "../../features/map-library/load";
import { seatingOf } from "../../features/setup/settings";
import type { Catalogue, PositionDraft, PositionReport, Seat } from "../../wire.gen";
import type { Brush, Tool } from "./paint";

/** What every part of the editor is given. */
export interface Editing {
  catalogue: Catalogue;
  map: LoadedMap;
  /** The draft as far as its options allow. */
  draft: PositionDraft;
  /** It may be a moment behind the draft. */
  report: PositionReport;
  /** Those that can be chosen now, and the choice. */
  tools: Tool[];
  colours: Seat[];
  brush: Brush;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("useEditing needs an EditingContext");
  return editing;
}

export const chosenBrush = signal<Brush>({ tool: "owner", seat: "red" });

/** The territory or ocean that was last touched. With `show`, the map brings it into sight. */
export const selected = signal<{ id: string; show: boolean } | undefined>(undefined);

/** The brushes that the rules have pieces for, and those that are needed to take away pieces that they lack. */
export function brushesFor(
  draft: PositionDraft,
  { rules }: PositionReport,
  catalogue: Catalogue,
): Pick<Editing, "tools" | "colours" | "brush"> {
  const lands = Object.values(draft.territories);
  const offered: [Tool, boolean][] = [
    ["owner", true],
    ["armies", true],
    ["weapons", rules.weapons || lands.some(({ weapons }) => weapons)],
    ["card", true],
    ["crater", rules.craters || lands.some(({ ground }) => ground === "crater")],
    ["wasteland", rules.weapons || lands.some(({ ground }) => ground && ground !== "crater")],
    ["capital", draft.options?.goal === "capitals"],
    ["select", true],
  ];
  const tools = offered.flatMap(([tool, isOffered]) => (isOffered ? [tool] : []));
  const colours: Seat[] = seatingOf(draft.players.length, catalogue)?.neutral
    ? [...draft.players, "neutral"]
    : draft.players;
  const { tool, seat } = chosenBrush.value;
  return {
    ...{ tools, colours },
    brush: { tool: tools.includes(tool) ? tool : "owner", seat: colours.includes(seat) ? seat : draft.turn },
  };
}
