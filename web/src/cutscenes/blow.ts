import type { GameEvent, Seat } from "../wire.gen";

/** What killed a seat's last army, and where. */
export interface Blow {
  how: "dice" | "salvo" | "doomsday" | "triple" | "card" | "toll" | "attack";
  /** Whose doing it was. A toll, and an attack of his own that failed, are the seat's own. */
  by?: Seat;
  place: string;
}

function blowOf(event: GameEvent, victim: Seat | undefined, earlier: GameEvent[]): Blow | undefined {
  const { kind, seat: by, other, from = "", to: place = "" } = event;
  if (by === victim && kind === "toll") return { how: "toll", by, place };
  // Only from a crater may the last army attack (F6).
  if (by === victim && (kind === "roll" ? event.lost : kind === "thinned"))
    return { how: "attack", by, place: from || place };
  if (other !== victim) return undefined;
  if (kind === "impact" && event.killed) {
    const isDoomsday = earlier.some((each) => each.kind === "doomsday" && each.seat === by);
    return { how: isDoomsday ? "doomsday" : "salvo", by, place };
  }
  if (kind === "crater") {
    const wasPlayed = earlier.some((each) => each.kind === "strike" && each.to === place);
    return { how: wasPlayed ? "card" : "triple", by, place };
  }
  // A conquest that a salvo finished (T11) is the salvo's doing.
  const isConquest = (kind === "conquest" || kind === "overrun") && earlier.at(-1)?.kind !== "impact";
  return isConquest ? { how: "dice", by, place } : undefined;
}

/** The last of some events that cost a seat armies. */
export function fatalBlow(victim: Seat | undefined, events: GameEvent[]): Blow | undefined {
  for (const [i, event] of [...events.entries()].reverse()) {
    const blow = blowOf(event, victim, events.slice(0, i));
    if (blow) return blow;
  }
  return undefined;
}

export interface Names {
  nameOf: (seat?: Seat) => string;
  placeName: (id: string) => string;
}

/** "Blue’s salvo killed the last army, in Peru." */
export function blowInWords({ how, by, place }: Blow, { nameOf, placeName }: Names, whose = "the"): string {
  const [killer, where] = [nameOf(by), placeName(place)];
  return {
    dice: `${killer} stormed ${where}, ${whose} last stand.`,
    salvo: `${killer}’s salvo killed ${whose} last army, in ${where}.`,
    doomsday: `${killer}’s doomsday killed ${whose} last army, in ${where}.`,
    triple: `${killer} rolled a triple, and it fell on ${whose} last army, in ${where}.`,
    card: `${killer}’s card strike fell on ${whose} last army, in ${where}.`,
    toll: `Fallout killed ${whose} last army, in the crater of ${where}.`,
    attack: `An attack out of ${where} cost ${whose} last army.`,
  }[how];
}
