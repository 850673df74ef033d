import type { Summary } from "../../wire.gen";

/** A game in the list. `endsAt` is when a bot would play for whoever is awaited, on this device's clock. */
export interface Listed extends Summary {
  endsAt?: number;
}

export function isYourMove({ phase, waiting, yours, seats }: Summary): boolean {
  return (
    phase === "playing" && seats.some(({ seat, resigned }) => seat === waiting && !resigned && yours.includes(seat))
  );
}

/** The people who play from other devices. */
export const friendsAt = ({ seats, yours }: Summary) =>
  seats.filter(({ kind, seat }) => kind === "person" && !yours.includes(seat));

/** A sort key: games with a running clock come first, then games with friends, then games against bots. */
const urgency = (game: Listed) => game.endsAt ?? Number.MAX_SAFE_INTEGER - Number(friendsAt(game).length > 0);

/** The list's sections, in order, and without those that are empty. The games come with the latest first. */
export function sectionsOf(games: Listed[]): [heading: string, games: Listed[]][] {
  const unfinished = games.filter(({ phase }) => phase !== "finished");
  const finished = games.filter(({ phase }) => phase === "finished");
  const sections: [string, Listed[]][] = [
    ["Your turn", unfinished.filter(isYourMove).sort((a, b) => urgency(a) - urgency(b))],
    ["Waiting", unfinished.filter((game) => !isYourMove(game))],
    ["Finished", finished.sort((a, b) => (b.ended ?? b.updated) - (a.ended ?? a.updated))],
  ];
  return sections.filter(([, { length }]) => length > 0);
}
