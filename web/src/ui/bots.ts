import type { Bot, Catalogue, SeatSpec } from "../wire.gen";
import { playableSeats } from "./seats";
import { capitalize } from "./words";

/** A bot's id is a level, or a level and a character: "veteran/hawk". */
export const characterOf = (id: string) => id.split("/")[1];

/** The bot in a seat. If none was chosen, the seats take the catalogue's opponents in turn, starting with the second seat. */
export function botIn({ seat, bot }: SeatSpec, { opponents, defaultBot }: Catalogue): string {
  return bot ?? opponents.at((playableSeats.indexOf(seat) - 1) % opponents.length) ?? defaultBot;
}

/** The bots by character, each group with a line on what to expect. */
export function botGroups({ bots }: Catalogue): { line: string; bots: Bot[] }[] {
  const groups = new Map<string, Bot[]>();
  for (const bot of bots) {
    const character = characterOf(bot.id);
    const line = character ? `${capitalize(character)}: ${bot.summary}` : "Plays only to win";
    groups.set(line, [...(groups.get(line) ?? []), bot]);
  }
  return [...groups].map(([line, bots]) => ({ line, bots }));
}

/** A label that fits a seat's card. The character comes first, and the usual level goes without saying. */
export function labelOf({ id, name }: Bot, { defaultBot }: Catalogue): string {
  const [level, character] = id.split("/");
  if (!character) return `Bot: ${name}`;
  return level === defaultBot ? `Bot: ${capitalize(character)}` : `${capitalize(character)} ${level}`;
}
