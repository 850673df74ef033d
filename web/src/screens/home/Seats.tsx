import { teamOf } from "../../table/sides";
import { CharacterEmblem } from "../../ui/CharacterEmblem";
import { classes } from "../../ui/classes";
import { SeatBadge } from "../../ui/SeatBadge";
import { SeatSelect } from "../../ui/SeatSelect";
import { TeamTag } from "../../ui/TeamTag";
import { capitalize } from "../../ui/words";
import type { Catalogue, SeatSpec } from "../../wire.gen";
import { changeSeat, chosenTeams, ownSeat, playerName, seatsFor, setup, takeColour } from "./setup";

function SeatCard({ spec, catalogue }: { spec: SeatSpec; catalogue: Catalogue }) {
  const { seat, kind } = spec;
  const isOwn = ownSeat(setup.value) === spec;
  const teams = { teams: chosenTeams(setup.value) };
  const colour = capitalize(seat);
  const filled = seatsFor(setup.value, catalogue).find((each) => each.seat === seat) ?? spec;
  const rename = (name: string) => {
    if (isOwn) playerName.value = name;
    else changeSeat({ ...spec, name });
  };
  return (
    <li class={classes("seat-card", `seat-card-${kind}`)}>
      <button type="button" title={`Play as ${seat}`} aria-label={`Play as ${seat}`} onClick={() => takeColour(seat)}>
        <SeatBadge seat={seat} size={34} />
      </button>
      <TeamTag team={teamOf(teams, seat)} own={teamOf(teams, seat) === teamOf(teams, ownSeat(setup.value)?.seat)} />
      <CharacterEmblem bot={filled.bot} size={20} />
      <input
        aria-label={`${colour}'s name`}
        placeholder={kind !== "person" ? (filled.name ?? colour) : isOwn ? "Your name" : "Name"}
        maxLength={catalogue.limits.nameLength}
        disabled={kind === "none"}
        spellcheck={false}
        value={isOwn ? playerName.value : (spec.name ?? "")}
        onInput={(event) => rename(event.currentTarget.value)}
      />
      <SeatSelect
        spec={filled}
        kinds={{ person: isOwn ? "You" : "Person", none: kind === "none" ? "Add seat" : "Nobody" }}
        onChange={changeSeat}
      />
    </li>
  );
}

/** A card for each colour: who plays it, and under what name. */
export function Seats({ catalogue }: { catalogue: Catalogue }) {
  return (
    <ul class="seat-cards" aria-label="Seats">
      {setup.value.seats.map((spec) => (
        <SeatCard key={spec.seat} spec={spec} catalogue={catalogue} />
      ))}
    </ul>
  );
}
