import type { Setup } from "../../screens/home/setup";
import { teamLetters } from "../../table/sides";
import { levelAt } from "../../ui/bots";
import { emptySeat, playableSeats } from "../../ui/seats";
import type { Catalogue, Clock, RuleOption, Seat, SeatSpec } from "../../wire.gen";
import { defaultsOf, lettersOf, optionsOf, teamsOf } from "./settings";

/**
 * A set-up as the query of a link, in the simulator's words: `rules=fallout&seats=human,bot,bot&goal=share`.
 * Saved and named set-ups are kept as such queries too. docs/playing.md has the format.
 */

const clockKeys = {
  "turn-seconds": "turnSeconds",
  "intercept-seconds": "interceptSeconds",
  "bank-seconds": "bankSeconds",
} as const;
const ownKeys = [
  "rules",
  "map",
  "seats",
  "difficulty",
  "teams",
  "order",
  "placing",
  "answers",
  ...Object.keys(clockKeys),
];

function seatWord({ kind, bot }: SeatSpec): string {
  if (kind === "person") return "human";
  return kind === "bot" ? (bot ?? "bot") : "none";
}

/** Names are left out: a link is for other people. */
export function queryOf(setup: Setup, catalogue: Catalogue): string {
  const { set, map, seats, difficulty, keepOrder, placeByHand, clock } = setup;
  const defaults = defaultsOf(setup, catalogue);
  const filled = seats.filter(({ kind }) => kind !== "none").map(({ seat }) => seat);
  const places = (team: Seat[]) => team.map((seat) => playableSeats.indexOf(seat) + 1).join("+");
  const parts: [string, string | number | false | undefined][] = [
    ["rules", set],
    ["map", map && map.id !== "world" && encodeURIComponent(map.id)],
    [
      "seats",
      seats
        .map((spec) => seatWord(spec))
        .join()
        .replace(/(,none)+$/, ""),
    ],
    ["difficulty", levelAt(difficulty, catalogue) !== catalogue.defaultBot && difficulty],
    ["teams", teamsOf(setup, filled).map(places).join()],
    ...Object.entries(optionsOf(setup, catalogue)).filter(([id, value]) => value !== defaults[id]),
    ["order", keepOrder && "seats"],
    ["placing", placeByHand && "hand"],
    ["turn-seconds", clock.turnSeconds],
    ["intercept-seconds", clock.interceptSeconds],
    ["bank-seconds", clock.bankSeconds?.toString()],
    ["answers", clock.answers],
  ];
  return parts.flatMap(([key, value]) => (value ? `${key}=${value}` : [])).join("&");
}

/** A link that cannot be read. */
export class LinkError extends Error {}

function refuse(text: string): never {
  throw new LinkError(text);
}

const quoted = (word: string) => `“${word.slice(0, 40)}”`;

const isWhole = (word: string, min: number, max: number) => /^\d+$/.test(word) && min <= +word && +word <= max;

function readSeats(list: string, { bots }: Catalogue): SeatSpec[] {
  const words = list.split(",");
  if (words.length > playableSeats.length) refuse(`it has ${words.length} seats, and six is the most`);
  return playableSeats.map((seat, i) => {
    const word = words[i] ?? "none";
    if (word === "none") return emptySeat(seat);
    if (word === "human" || word === "bot") return { seat, kind: word === "human" ? "person" : "bot" };
    return bots.some(({ id }) => id === word)
      ? { seat, kind: "bot", bot: word }
      : refuse(`this server has no bot ${quoted(word)}`);
  });
}

/** A `+` in a query is read as a space. */
function readTeams(list: string, seats: SeatSpec[]): Seat[][] {
  const seatAt = (place: string) => {
    const spec = seats[Number(place) - 1];
    return spec && spec.kind !== "none"
      ? spec.seat
      : refuse(`its teams name ${quoted(place)}, which is no seat’s place`);
  };
  const teams = list ? list.split(",").map((team) => team.split(/[+ ]/).map(seatAt)) : [];
  if (new Set(teams.flat()).size < teams.flat().length) refuse("its teams name a seat twice");
  return teams.filter(({ length }) => length > 1).slice(0, teamLetters.length);
}

function readOption({ id, choices, min = 0, max = 0 }: RuleOption, value: string): string {
  if (choices?.some((choice) => choice.value === value)) return value;
  if (!choices && isWhole(value, min, max)) return String(Number(value));
  const range = choices?.map((choice) => choice.value).join(" or ") ?? `a whole number from ${min} to ${max}`;
  return refuse(`${id} must be ${range}, not ${quoted(value)}`);
}

function readDifficulty(word: string | null, { difficulties }: Catalogue): string | undefined {
  const ids = difficulties.map(({ id }) => id);
  if (word === null || ids.includes(word)) return word ?? undefined;
  return refuse(`difficulty must be ${ids.join(" or ")}, not ${quoted(word)}`);
}

function readClock(query: URLSearchParams): Clock {
  const times = Object.entries(clockKeys).flatMap(([key, field]) => {
    const seconds = query.get(key);
    if (seconds === null) return [];
    return isWhole(seconds, 0, 2 ** 31) ? [[field, Number(seconds)]] : refuse(`${key} must be a whole number`);
  });
  const answers = query.get("answers");
  if (answers && answers !== "live" && answers !== "orders")
    refuse(`answers must be live or orders, not ${quoted(answers)}`);
  return { ...Object.fromEntries(times), ...(answers && { answers }) };
}

/** What a link chooses. Its map is still to be fetched. */
export interface Linked {
  setup: Omit<Setup, "map" | "own" | "hints">;
  mapId?: string;
  /** Keys that mean nothing here, such as those that other sites add to links. */
  ignored: string[];
}

const isKnown = (key: string, { options }: Catalogue) => ownKeys.includes(key) || options.some(({ id }) => id === key);

export const isSetupQuery = (text: string, catalogue: Catalogue) =>
  [...new URLSearchParams(text).keys()].some((key) => isKnown(key, catalogue));

/** Throws a LinkError that says what is wrong. */
export function readQuery(text: string, catalogue: Catalogue): Linked {
  const query = new URLSearchParams(text);
  const set = query.get("rules") ?? "fallout";
  if (!catalogue.ruleSets.some(({ id }) => id === set)) refuse(`there is no rule set ${quoted(set)}`);
  const defaults = defaultsOf({ set }, catalogue);
  const options = catalogue.options.flatMap((option) => {
    const value = query.get(option.id);
    if (value === null) return [];
    if (!(option.id in defaults)) refuse(`the rule set ${set} has no option ${option.id}`);
    return [[option.id, readOption(option, value)]];
  });
  const seats = readSeats(query.get("seats") ?? "human,bot,bot,bot", catalogue);
  return {
    setup: {
      ...{ set, seats, options: Object.fromEntries(options), clock: readClock(query) },
      difficulty: readDifficulty(query.get("difficulty"), catalogue),
      teams: lettersOf(readTeams(query.get("teams") ?? "", seats)),
      keepOrder: query.get("order") === "seats",
      placeByHand: query.get("placing") === "hand",
    },
    mapId: query.get("map") ?? undefined,
    ignored: [...query.keys()].filter((key) => !isKnown(key, catalogue)).map(quoted),
  };
}
