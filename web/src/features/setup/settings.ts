import { teamLetters } from "../../table/sides";
import { count } from "../../ui/words";
import type { Catalogue, MapInfo, Seat, Seating } from "../../wire.gen";

/** What a game is played by, while it is being chosen on the home page or in a lobby. */
export interface GameSettings {
  set: string;
  /** Absent, it is the world. */
  map?: MapInfo;
  /** The options that were changed, for any rule set. */
  options: Record<string, string>;
  /** Each seat's team letter. One who has a letter to himself plays alone. */
  teams?: Partial<Record<Seat, string>>;
}

/** Settings with the seats that will play by them, and a way to change them: what their forms are given. */
export interface SettingsForm {
  catalogue: Catalogue;
  settings: GameSettings;
  seats: Seat[];
  onChange: (change: Partial<GameSettings>) => void;
}

/** Why the map cannot use an option (M1), if it cannot. */
export function whyUnavailable(id: string, { options }: Catalogue, map?: MapInfo): string | undefined {
  const needs = options.find((option) => option.id === id)?.needs;
  if (needs?.includes("ocean") && map?.oceans === 0) return "This map has no ocean.";
  if (id === "lanes" && map?.extraLanes === 0) return "This map has none.";
}

export const defaultsOf = ({ set }: Pick<GameSettings, "set">, { ruleSets }: Catalogue) =>
  ruleSets.find(({ id }) => id === set)?.defaults ?? {};

/** The value of every option that the chosen rule set has, and the chosen map allows. */
export function optionsOf(settings: GameSettings, catalogue: Catalogue): Record<string, string> {
  const allowed = Object.entries(defaultsOf(settings, catalogue)).filter(
    ([id]) => !whyUnavailable(id, catalogue, settings.map),
  );
  return Object.fromEntries(allowed.map(([id, value]) => [id, settings.options[id] ?? value]));
}

export function teamsOf({ teams = {} }: GameSettings, seats: Seat[]): Seat[][] {
  return teamLetters.map((letter) => seats.filter((seat) => teams[seat] === letter)).filter(({ length }) => length > 1);
}

export const lettersOf = (teams: Seat[][] = []): GameSettings["teams"] =>
  Object.fromEntries(teams.flatMap((team, i) => team.map((seat) => [seat, teamLetters[i]])));

/** Why some settings are illegal or pointless. */
export interface Conflict {
  text: string;
  rule: string;
  /** The options that are part of it. */
  options: string[];
}

/** What follows from a number of players. It is absent if no game can have that many. */
export const seatingOf = (count: number, { seatings }: Catalogue): Seating | undefined =>
  seatings.find(({ players }) => players === count);

export function conflictsOf(settings: GameSettings, seats: Seat[], catalogue: Catalogue): Conflict[] {
  const { goal, moratorium, "round-limit": limit } = optionsOf(settings, catalogue);
  const largest = Math.max(0, ...teamsOf(settings, seats).map(({ length }) => length));
  const { shareTeams = [] } = settings.map ?? catalogue.world;
  const isOneSide = largest > (seatingOf(seats.length, catalogue)?.largestTeam ?? 0);
  const chosenGoal = catalogue.options.find(({ id }) => id === "goal")?.choices?.find(({ value }) => value === goal);
  const conflicts: [boolean, Conflict][] = [
    [isOneSide, { text: "A game needs two sides, so not everybody can be in one team.", rule: "S1", options: [] }],
    [
      largest > 0 && !!chosenGoal?.noTeams,
      {
        text: `${chosenGoal?.label} are for players alone, and cannot be played in teams.`,
        rule: "S1",
        options: ["goal"],
      },
    ],
    [
      goal === "share" && shareTeams.some(({ players, members }) => players === seats.length && members === largest),
      {
        text: `A team of ${largest} among ${seats.length} could start with its ${catalogue.sharePercent}% share of the land.`,
        rule: "G2",
        options: ["goal"],
      },
    ],
    [
      Number(limit) > 0 && Number(moratorium) >= Number(limit),
      {
        text: `With a limit of ${count(Number(limit), "round")} and a moratorium of ${moratorium}, no weapon could ever be fired.`,
        rule: "T4",
        options: ["moratorium", "round-limit"],
      },
    ],
  ];
  return conflicts.flatMap(([holds, conflict]) => (holds ? [conflict] : []));
}

/** What is legal, but may surprise. It is shown wherever one of its parts is chosen. */
export function cautionsOf(settings: GameSettings, seats: Seat[], catalogue: Catalogue): Conflict[] {
  const isHasty = optionsOf(settings, catalogue).goal === "capitals" && teamsOf(settings, seats).length > 0;
  const text = "A team starts with several capitals, and may take the rest and win before everybody has had a turn.";
  return isHasty ? [{ text, rule: "G3", options: ["goal"] }] : [];
}
