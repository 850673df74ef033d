import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { useAttempt } from "../../ui/attempt";
import { useOnReturn } from "../../ui/onReturn";
import type { PuzzleList } from "../../wire.gen";
import { idOfDay } from "./words";

/** The puzzles and the player's progress. They are asked for again once `isSolved` is set, and when he returns to the page, perhaps a day later. */
export function usePuzzles(isSolved = false) {
  const [list, setList] = useState<PuzzleList>();
  const { run, refusal } = useAttempt();
  const load = () => run(async () => setList(await backend.puzzles(idOfDay(new Date()))));
  useOnReturn(load);
  useEffect(() => {
    if (isSolved) void load();
  }, [isSolved]);
  return { list, refusal, load };
}
