import type { Visit } from "../../table/visit";
import { botAt, characterOf, difficultyOf, levelAt, withCallSigns } from "../../ui/bots";
import type { Seat, SeatSpec } from "../../wire.gen";
import { setup } from "../home/setup";

export const botsAt = ({ table }: Visit): SeatSpec[] => table.seats.filter(({ kind }) => kind === "bot");

/** The level of a bot that is added: that of those who are there, or else the one that the host last chose. */
function levelToAdd(visit: Visit): string {
  const bots = botsAt(visit);
  const shared = bots.length > 0 ? difficultyOf(bots, visit.catalogue) : undefined;
  return levelAt(shared ?? setup.value.difficulty, visit.catalogue);
}

/** The requests that put bots in seats. A bot that keeps its character keeps its name, and the others get call signs. */
export function seatBots({ catalogue, table }: Visit, wanted: { seat: Seat; bot: string }[]): SeatSpec[] {
  const specs = wanted.map(({ seat, bot }): SeatSpec => {
    const old = table.seats.find((sitter) => sitter.seat === seat);
    const stays = old?.kind === "bot" && characterOf(old.bot, catalogue) === characterOf(bot, catalogue);
    return { seat, kind: "bot", bot, name: stays ? old.name : undefined };
  });
  const others = table.seats.filter(({ seat }) => !wanted.some((each) => each.seat === seat));
  return withCallSigns([...others, ...specs], catalogue).slice(others.length);
}

/** The same, for seats that have no bot yet. */
export const newBots = (visit: Visit, seats: Seat[]) =>
  seatBots(
    visit,
    seats.map((seat) => ({ seat, bot: botAt({ seat }, levelToAdd(visit), visit.catalogue) })),
  );
