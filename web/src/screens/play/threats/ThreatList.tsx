import type { Visit } from "../../../table/visit";
import { classes } from "../../../ui/classes";
import { SeatBadge } from "../../../ui/SeatBadge";
import { nameOf } from "../../../ui/seats";
import type { Seat } from "../../../wire.gen";
import { useThreats } from "./useThreats";
import { inWords, workings } from "./words";

/** Who could wipe out whom, as far as a seat knows: all that concerns it, and what is lethal between others. */
export function ThreatList({ visit: { connection, table }, you }: { visit: Visit; you: Seat }) {
  const all = useThreats(connection, you, connection.game.value?.position);
  const threats = all?.filter(({ hunter, victim, lethal }) => lethal || hunter === you || victim === you);
  const voice = { you, nameOf: (seat: Seat) => nameOf(table.seats, seat) };
  return (
    <div class="threats">
      <p class="muted">
        What each could launch in one turn, as the board stands, with all builds and sets spent on weapons. Nobody with
        an army in a crater can be wiped out so.
        {table.rules.options.fog === "on" && " Fog hides rivals’ totals: only what you see is counted."}
      </p>
      {threats?.length === 0 && <p>There is nothing to count for the coming turns.</p>}
      <ul>
        {threats?.map((threat) => (
          <li key={`${threat.hunter} ${threat.victim}`} class={classes(threat.lethal && "threat-lethal")}>
            <SeatBadge seat={threat.hunter} size={22} />
            <p>
              {inWords(threat, voice)} <small class="muted">{workings(threat)}</small>
            </p>
            <b>{threat.lethal ? "Enough" : `${threat.needed - threat.weapons} short`}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
