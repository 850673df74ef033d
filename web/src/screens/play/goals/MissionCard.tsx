import { Icon } from "../../../ui/Icon";
import { isolate } from "../../../ui/words";
import type { Mission, Sitter } from "../../../wire.gen";

/** "12 of 24 territories". A mission to destroy has no steps to count. */
export function missionProgress({ id, lapsed, has, needs }: Mission): string {
  if (lapsed || id === "land" || id === "garrison") return `${has} of ${needs} territories`;
  return id.startsWith("destroy-") ? "" : `${has} of ${needs} continents`;
}

/** What must be done, with a victim called by his name. */
export function missionText({ id, text, lapsed }: Mission, sitters: Sitter[] = []): string {
  const victim = sitters.find(({ seat }) => !lapsed && id === `destroy-${seat}`);
  return victim ? `Destroy ${isolate(victim.name)}` : text;
}

export const lapseInWords = "The mission that was dealt cannot be met, so it has become this one.";

/** A secret mission, face up (G4, G5). */
export function MissionCard({ mission }: { mission: Mission }) {
  return (
    <div class="mission-card">
      <p class="mission-card-stamp">
        <Icon name="envelope" size={16} /> Secret orders
      </p>
      <h3>{mission.text}</h3>
      <p>{missionProgress(mission) || "The last army must fall in your own turn."}</p>
      {mission.lapsed && <p>{lapseInWords}</p>}
    </div>
  );
}
