import { teamLetters } from "../../table/sides";
import { Button } from "../../ui/Button";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import type { Seat } from "../../wire.gen";
import { RuleLink } from "../rulebook/RuleLink";
import { Conflicts } from "./Conflicts";
import {
  cautionsOf,
  conflictsOf,
  type GameSettings,
  lettersOf,
  type SettingsForm,
  seatingOf,
  teamsOf,
} from "./settings";

const alone = "";

/** Every way to deal the seats round into teams of one size. */
function evenSplits(seats: Seat[]): Seat[][][] {
  return [2, 3]
    .filter((sides) => seats.length % sides === 0 && seats.length > sides)
    .map((sides) => Array.from({ length: sides }, (_, side) => seats.filter((_, i) => i % sides === side)));
}

/** Who plays with whom (S1). */
export function TeamRows({ nameOf, ...form }: SettingsForm & { nameOf: (seat: Seat) => string }) {
  const { catalogue, settings, seats, onChange } = form;
  const noTeams = (
    <Button small disabled={teamsOf(settings, seats).length === 0} onClick={() => onChange({ teams: {} })}>
      No teams
    </Button>
  );
  // Two teammates may be left when the other seats have been removed.
  if (!seatingOf(seats.length, catalogue)?.largestTeam) {
    return (
      <div class="terms-teams">
        <p class="muted">Teams need three seats or more.</p>
        <div class="terms-splits">{noTeams}</div>
      </div>
    );
  }
  const letters = teamLetters.slice(0, Math.max(2, Math.floor(seats.length / 2)));
  const withLetter = (seat: Seat, letter: string) => ({ ...settings.teams, [seat]: letter || undefined });
  const teamless = conflictsOf({ ...settings, teams: {} }, seats, catalogue).map(({ text }) => text);
  const conflictsWith = (teams: GameSettings["teams"]) =>
    conflictsOf({ ...settings, teams }, seats, catalogue).filter(({ text }) => !teamless.includes(text));
  const splits = evenSplits(seats);
  const offered = [
    ...splits.map(lettersOf),
    ...seats.flatMap((seat) => letters.map((letter) => withLetter(seat, letter))),
  ];
  return (
    <div class="terms-teams">
      <p class="muted">
        Teammates win together. They see each other’s cards, build on each other’s land and lend each other
        interceptors. Turns alternate between the sides. <RuleLink id="S1" />
      </p>
      <div class="terms-splits">
        {noTeams}
        {splits.map((split) => (
          <Button
            key={split.length}
            small
            disabled={conflictsWith(lettersOf(split)).length > 0}
            onClick={() => onChange({ teams: lettersOf(split) })}
          >
            {split.map(({ length }) => length).join(" against ")}
          </Button>
        ))}
      </div>
      {seats.map((seat) => {
        const chosen = settings.teams?.[seat] ?? alone;
        const segments = [alone, ...letters].map((letter) => ({
          value: letter,
          content: letter || "Alone",
          label: letter ? `Team ${letter}` : "Alone",
          disabled: letter !== alone && letter !== chosen && conflictsWith(withLetter(seat, letter)).length > 0,
        }));
        return (
          <div key={seat} class="terms-teammate">
            <SeatBadge seat={seat} size={22} />
            <bdi>{nameOf(seat)}</bdi>
            <Segmented
              label={`Team of ${seat}`}
              segments={segments}
              value={chosen}
              onChange={(letter) => onChange({ teams: withLetter(seat, letter) })}
            />
          </div>
        );
      })}
      <Conflicts conflicts={[...cautionsOf(settings, seats, catalogue), ...offered.flatMap(conflictsWith)]} />
    </div>
  );
}
