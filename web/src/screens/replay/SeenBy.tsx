import { sideOf, sidesOf } from "../../table/sides";
import type { Replay, Seat } from "../../wire.gen";
import { namesOf } from "../end/verdict";

/** Chooses whose sight a game in fog is shown with. Without a seat it is everything. */
export function SeenBy({ replay, onChange }: { replay: Replay; onChange: (side?: Seat) => void }) {
  const { rules, seats, side } = replay;
  const sides = sidesOf(
    rules,
    seats.map(({ seat }) => seat),
  );
  const shown = sides.find((members) => side && members.some((seat) => sideOf(rules, side).includes(seat)));
  return (
    <select
      class="replay-seen-by"
      aria-label="What to show"
      value={shown?.[0] ?? ""}
      onChange={(event) => onChange(sides.flat().find((seat) => seat === event.currentTarget.value))}
    >
      <option value="">Show everything</option>
      {sides.map((members) => (
        <option key={members[0]} value={members[0]}>
          What {namesOf(seats, members)} saw
        </option>
      ))}
    </select>
  );
}
