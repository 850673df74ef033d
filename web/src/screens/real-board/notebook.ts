import { preference } from "../../ui/preference";
import { isolate } from "../../ui/words";
import type { RealBoardNote, RealBoardQuery } from "../../wire.gen";

/** All that the browser keeps of a game on a real board. The rest follows from the notes, so undoing is dropping the last. */
export interface Notebook {
  rules: string;
  options: Record<string, string>;
  /** In order of play. One that is empty goes by its number. */
  names: string[];
  notes: RealBoardNote[];
}

export const notebook = preference<Notebook | null>("real-board", null);

export const queryOf = ({ rules, options, names, notes }: Notebook): RealBoardQuery => ({
  rules,
  options,
  players: names.length,
  notes,
});

export const nameIn = (names: string[], player: number) => isolate(names[player - 1]?.trim() || `Player ${player}`);
