import {
  conflictsOf,
  type GameSettings,
  optionsOf,
  type SettingsForm,
  seatingOf,
  teamsOf,
} from "../../features/setup/settings";
import { withBank } from "../../table/clocks";
import { sidesOf } from "../../table/sides";
import { botAt, levelAt, withCallSigns } from "../../ui/bots";
import { preference } from "../../ui/preference";
import { emptySeat, playableSeats } from "../../ui/seats";
import { capitalize, count, isolate, listOf } from "../../ui/words";
import type { Catalogue, Clock, NewTable, Seat, SeatSpec } from "../../wire.gen";

/** The game that the home page would start. */
export interface Setup extends GameSettings {
  /** One for each playable seat. */
  seats: SeatSpec[];
  /** The colour of the one at this browser, if a person still sits there. */
  own: Seat;
  /** It decides the bot of each seat that names none. Without it, that is the usual level. */
  difficulty?: string;
  keepOrder: boolean;
  placeByHand: boolean;
  /** These two apply when friends are invited. */
  clock: Clock;
  hints: boolean;
}

export const setup = preference<Setup>("setup", {
  set: "fallout",
  options: {},
  seats: playableSeats.map((seat, i) => (i < 4 ? { seat, kind: i === 0 ? "person" : "bot" } : emptySeat(seat))),
  own: "red",
  keepOrder: false,
  placeByHand: false,
  clock: {},
  hints: false,
});

/** What this browser calls its player, at its own tables and at others'. */
export const playerName = preference("name", "");

export function changeSetup(change: Partial<Setup>): void {
  setup.value = { ...setup.value, ...change };
}

export function changeSeat(spec: SeatSpec): void {
  changeSetup({ seats: setup.value.seats.map((old) => (old.seat === spec.seat ? spec : old)) });
}

/** Puts every bot at a difficulty, also those that were chosen one by one. */
export function chooseDifficulty(difficulty: string, catalogue: Catalogue): void {
  const level = levelAt(difficulty, catalogue);
  const seats = setup.value.seats.map((spec) => (spec.bot ? { ...spec, bot: botAt(spec, level, catalogue) } : spec));
  changeSetup({ difficulty, seats });
}

export function ownSeat({ seats, own }: Setup): SeatSpec | undefined {
  const people = seats.filter(({ kind }) => kind === "person");
  return people.find(({ seat }) => seat === own) ?? people[0];
}

/** Moves the player to another colour, and whoever had it to his. */
export function takeColour(seat: Seat): void {
  const own = ownSeat(setup.value);
  const other = setup.value.seats.find((spec) => spec.seat === seat);
  if (own && other) changeSeat({ ...other, seat: own.seat });
  changeSeat({ seat, kind: "person" });
  const { teams = {} } = setup.value;
  changeSetup({ own: seat, teams: own ? { ...teams, [seat]: teams[own.seat], [own.seat]: teams[seat] } : teams });
}

export const filledSeats = ({ seats }: Setup) => seats.filter(({ kind }) => kind !== "none");

const players = (chosen: Setup) => filledSeats(chosen).map(({ seat }) => seat);

/** The teams among the seats that are filled. */
export const chosenTeams = (chosen: Setup) => teamsOf(chosen, players(chosen));

export function settingsForm(catalogue: Catalogue): SettingsForm {
  return { catalogue, settings: setup.value, seats: players(setup.value), onChange: changeSetup };
}

/** The filled seats as a table gets them: each bot chosen, and each name given. */
export function seatsFor(chosen: Setup, catalogue: Catalogue): SeatSpec[] {
  const [own, level] = [ownSeat(chosen), levelAt(chosen.difficulty, catalogue)];
  const seats = filledSeats(chosen).map((spec) => ({
    ...spec,
    bot: spec.kind === "bot" ? (spec.bot ?? botAt(spec, level, catalogue)) : undefined,
    name: (spec === own ? playerName.value : spec.name)?.trim() || undefined,
  }));
  return withCallSigns(seats, catalogue);
}

export function seatName(chosen: Setup, seat: Seat, catalogue: Catalogue): string {
  if (seat === ownSeat(chosen)?.seat) return "You";
  return isolate(seatsFor(chosen, catalogue).find((spec) => spec.seat === seat)?.name ?? capitalize(seat));
}

export function tableFor(chosen: Setup, catalogue: Catalogue): NewTable {
  const { set, keepOrder, placeByHand } = chosen;
  const seats = seatsFor(chosen, catalogue);
  const [options, teams] = [optionsOf(chosen, catalogue), chosenTeams(chosen)];
  return { rules: set, map: chosen.map?.id, options, teams, seats, keepOrder, placeByHand, draftArmies: true };
}

/** The same table with its bots' seats kept for friends, or with one more seat if it has no bots. */
export function lobbyFor(chosen: Setup, catalogue: Catalogue): NewTable {
  const bots = chosen.seats.filter(({ kind }) => kind === "bot");
  const kept = bots.length > 0 ? bots : chosen.seats.filter(({ kind }) => kind === "none").slice(0, 1);
  const seats = chosen.seats.map((spec): SeatSpec => (kept.includes(spec) ? { seat: spec.seat, kind: "open" } : spec));
  return {
    ...tableFor({ ...chosen, seats }, catalogue),
    clock: withBank(chosen.clock, catalogue),
    hints: chosen.hints,
  };
}

/** Why the game cannot start, if it cannot. */
export function whyCannotStart(chosen: Setup, catalogue: Catalogue): string | undefined {
  if (!seatingOf(filledSeats(chosen).length, catalogue)) {
    return ownSeat(chosen) ? "Add a bot or a second person, or invite a friend." : "Pick a colour to take a seat.";
  }
  return conflictsOf(chosen, players(chosen), catalogue)[0]?.text;
}

/** Who will play: "You against 3 bots." */
export function lineUp(chosen: Setup, catalogue: Catalogue): string {
  const teams = chosenTeams(chosen);
  const own = ownSeat(chosen)?.seat;
  if (teams.length > 0) {
    const sides = sidesOf({ teams }, [...(own ? [own] : []), ...players(chosen).filter((seat) => seat !== own)]);
    return `${sides.map((side) => listOf(side.map((seat) => seatName(chosen, seat, catalogue)))).join(" against ")}.`;
  }
  const seats = filledSeats(chosen);
  const bots = seats.filter(({ kind }) => kind === "bot").length;
  const people = seats.length - bots;
  const neutral = seatingOf(seats.length, catalogue)?.neutral ? " Neutral armies hold a third of the map." : "";
  if (people === 0) return `${bots} bots play each other. Pick a colour to take a seat.${neutral}`;
  if (people === 1) return `You against ${count(bots, "bot")}.${neutral}`;
  return `${listOf([`${people} people on this device`, ...(bots > 0 ? [count(bots, "bot")] : [])])}.${neutral}`;
}
