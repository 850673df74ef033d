import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../../backend";
import { useAttempt } from "../../ui/attempt";
import { useOnReturn } from "../../ui/onReturn";
import type { Listed } from "./order";

/** The latest list of the player's games. It is kept while he visits one, so that going back shows it at once. */
const games = signal<Listed[] | undefined>(undefined);
export const hasGames = computed(() => Boolean(games.value?.length));
const refreshMs = 30_000;
let asked = 0;

/** Throws a Refusal. */
export async function refreshGames(): Promise<void> {
  const turn = ++asked;
  const { tables } = await backend.tables();
  if (turn !== asked) return;
  games.value = tables.map((game) => ({ ...game, endsAt: game.deadline && Date.now() + game.deadline.remainingMs }));
}

/** The player's games, kept fresh while they are shown. */
export function useGames() {
  const { run, refusal } = useAttempt();
  const refresh = () => run(refreshGames);
  useOnReturn(refresh);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), refreshMs);
    return () => clearInterval(timer);
  }, []);
  return { games: games.value, refusal };
}
