import type { Bot, Catalogue, Character, SeatSpec } from "../wire.gen";
import { playableSeats } from "./seats";
import { capitalize } from "./words";

/** A bot's id is a level, or a level and a character: "veteran/hawk". */
export const levelOf = (id: string) => id.split("/")[0];

export const characterOf = (id: string | undefined, { characters }: Catalogue): Character | undefined =>
  characters.find((character) => character.id === id?.split("/")[1]);

/** The level of a difficulty's bots. With none chosen it is the usual one. */
export const levelAt = (difficulty: string | undefined, { difficulties, defaultBot }: Catalogue) =>
  difficulties.find(({ id }) => id === difficulty)?.level ?? defaultBot;

/** A seat's bot at a level. It keeps its character; otherwise the seats take the characters in turn, from the second. */
export function botAt({ seat, bot }: Pick<SeatSpec, "seat" | "bot">, level: string, catalogue: Catalogue): string {
  const { characters } = catalogue;
  const character = characterOf(bot, catalogue) ?? characters.at((playableSeats.indexOf(seat) - 1) % characters.length);
  return character ? `${level}/${character.id}` : level;
}

/** The difficulty that all these bots play at, if there is one. */
export const difficultyOf = (bots: SeatSpec[], { difficulties }: Catalogue) =>
  difficulties.find(({ level }) => bots.every(({ bot = "" }) => levelOf(bot) === level))?.id;

/** Names each character that has no name by its call sign, with a number if another seat has that already. */
export function withCallSigns(seats: SeatSpec[], catalogue: Catalogue): SeatSpec[] {
  const taken = new Set(seats.map(({ name }) => name?.toLowerCase()));
  return seats.map((spec) => {
    const callSign = spec.kind === "bot" && !spec.name && characterOf(spec.bot, catalogue)?.callSign;
    if (!callSign) return spec;
    let name = callSign;
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${callSign} ${n}`;
    taken.add(name.toLowerCase());
    return { ...spec, name };
  });
}

/** The call sign of a character whose seat goes by another name. */
export function aliasOf({ bot, name }: Pick<SeatSpec, "bot" | "name">, catalogue: Catalogue): string | undefined {
  const callSign = characterOf(bot, catalogue)?.callSign;
  return callSign && !name?.startsWith(callSign) ? callSign : undefined;
}

/** The bots by character, each group with a line on what to expect. */
export function botGroups(catalogue: Catalogue): { line: string; bots: Bot[] }[] {
  const groups = new Map<string, Bot[]>();
  for (const bot of catalogue.bots) {
    const character = characterOf(bot.id, catalogue);
    const line = character ? `${capitalize(character.id)}: ${bot.summary}` : "No character";
    groups.set(line, [...(groups.get(line) ?? []), bot]);
  }
  return [...groups].map(([line, bots]) => ({ line, bots }));
}

/** What a bot is, in a word that fits a seat's card. */
export const kindOf = (id: string) => id.split("/").at(-1) ?? id;
