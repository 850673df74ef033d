import { navigate } from "../../router";
import type { Setup } from "../../screens/home/setup";
import type { Catalogue } from "../../wire.gen";
import { queryOf } from "../setup/link";

/** Goes to a new game between bots. Its address has the set-up's query and a seed, so a reload shows the same game. */
export function watchQuery(query: string): void {
  const seed = Math.random().toString(36).slice(2, 10);
  navigate(`/watch#${query}&seed=${seed}`);
}

export const watchBots = (setup: Setup, catalogue: Catalogue) =>
  watchQuery(queryOf({ ...setup, clock: {} }, catalogue));
