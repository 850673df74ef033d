import { useEffect, useState } from "preact/hooks";
import { forecast, namesOf } from "../screens/end/verdict";
import type { Rank } from "../wire.gen";
import { activeSitters, otherPeople, type Visit } from "./visit";

/** How the players would be ranked now. It is empty until the server has said, and under fog. */
export function useStandings({ connection, playback }: Visit): Rank[] {
  const [ranks, setRanks] = useState<Rank[]>([]);
  const shown = playback.behind.value ? undefined : playback.scene.value?.view;
  useEffect(() => {
    if (!shown) return;
    // Without an answer the rule is told in place of the figures.
    connection.request({ standings: true }).then(
      ({ standings = [] }) => setRanks(standings),
      () => setRanks([]),
    );
  }, [shown]);
  return ranks;
}

export const hasVoted = (visit: Visit) => activeSitters(visit).some(({ wantsStop }) => wantsStop);

/** The others whose offer to end the game awaits the viewer's answer. */
export const offersToEnd = (visit: Visit) =>
  visit.you.ending && !hasVoted(visit) ? otherPeople(visit).filter(({ wantsStop }) => wantsStop) : [];

/** What would come of ending the game now, in a sentence. */
export function outcome({ table, you }: Visit, ranks: Rank[]): string {
  const without = namesOf(table.seats, you.ending?.without);
  return without ? `Without the consent of ${without} it is abandoned, and nobody wins.` : forecast(table.seats, ranks);
}
