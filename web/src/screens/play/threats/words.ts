import { count } from "../../../ui/words";
import type { Seat, Threat } from "../../../wire.gen";

/** How seats are called. The reader's own is "you". */
export interface Voice {
  you: Seat;
  nameOf: (seat: Seat) => string;
}

/** "Yellow could field 17 weapons. You have 16 armies." */
export function inWords(threat: Threat, { you, nameOf }: Voice): string {
  const { hunter, victim, weapons, armies, needed } = threat;
  const force = `${threat.atLeast ? "at least " : ""}${count(weapons, "weapon")}${threat.ifSet ? ", with a set" : ""}`;
  const [has, object] = victim === you ? ["You have", "you"] : [`${nameOf(victim)} has`, nameOf(victim)];
  const takes = `${count(needed, threat.doubled ? "doubled weapon" : "weapon")}${threat.oneByOne ? ", fired singly," : ""}`;
  const price = needed === armies && !threat.oneByOne ? "" : `: it takes ${takes} to wipe ${object} out`;
  return `${hunter === you ? "You" : nameOf(hunter)} could field ${force}. ${has} ${count(armies, "army")}${price}.`;
}

/** Where the figures come from. */
export function workings({ ready, builds, sets, doubled, interceptors }: Threat): string {
  return [
    `${ready} ready`,
    builds > 0 && count(builds, "build"),
    sets && `up to ${sets} from cards`,
    doubled && "doubled by the first strike",
    interceptors && `against ${count(interceptors, "interceptor")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
