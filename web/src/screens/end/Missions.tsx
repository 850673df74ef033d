import { SeatBadge } from "../../ui/SeatBadge";
import { nameOf } from "../../ui/seats";
import type { Mission, Result, Sitter } from "../../wire.gen";
import { missionProgress, missionText } from "../play/goals/MissionCard";

function outcome(mission: Mission, isMet: boolean): string {
  const reached = isMet ? "Accomplished" : missionProgress(mission) || "Not accomplished";
  return mission.lapsed ? `${reached}. The mission that was dealt could not be met.` : reached;
}

/** Everybody's mission, turned over at the end (G4). */
export function Missions({ seats, result }: { seats: Sitter[]; result: Result }) {
  const { missions, standings, ending, winners } = result;
  if (!missions) return null;
  return (
    <section class="end-missions panel" aria-labelledby="missions">
      <h2 id="missions" class="end-heading">
        The missions
      </h2>
      <ul>
        {standings
          .flatMap((rank) => rank.seats)
          .map((seat) => {
            const mission = missions[seat];
            const isMet = ending === "mission" && seat === winners?.[0];
            return (
              mission && (
                <li key={seat} aria-current={isMet}>
                  <SeatBadge seat={seat} />
                  <p>
                    <b>
                      {nameOf(seats, seat)}: {missionText(mission, seats)}
                    </b>{" "}
                    <span class="muted">{outcome(mission, isMet)}</span>
                  </p>
                </li>
              )
            );
          })}
      </ul>
    </section>
  );
}
