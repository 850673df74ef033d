import type { Passage } from "../playback/volley";
import type { GameEvent, Seat, View } from "../wire.gen";
import { type Blow, fatalBlow } from "./blow";

/** cutscenes.css has the same time. */
export const cutsceneMs = 2100;

/** A great moment of a game. It is made only from the events that the viewer was sent, so it holds nothing that fog hides. */
export type Cutscene =
  | { kind: "moratorium"; round?: number }
  | { kind: "first-strike"; seat?: Seat }
  /** `pips` is absent if the dice were not seen. */
  | { kind: "triple"; seat?: Seat; place: string; pips?: number }
  | { kind: "card-strike"; seat?: Seat; place: string }
  | { kind: "doomsday"; seat?: Seat; weapons?: number }
  | { kind: "elimination"; seat?: Seat; blow?: Blow }
  | { kind: "victory"; winners: Seat[] };

/** The cutscene that one event of a passage calls for, if any. `before` is the game before the passage. */
export function cutsceneOf(event: GameEvent, { events, change }: Passage, before: View): Cutscene | undefined {
  const { seat, to: place = "" } = event;
  switch (event.kind) {
    case "round": {
      const hasEnded = before.status.moratorium && before.status.round > 0 && !change.status?.moratorium;
      return hasEnded ? { kind: "moratorium", round: event.round } : undefined;
    }
    case "first-strike":
      return { kind: "first-strike", seat };
    case "strike":
      return { kind: "card-strike", seat, place };
    case "crater":
      if (events.some(({ kind }) => kind === "strike")) return undefined;
      return { kind: "triple", seat, place, pips: events.find(({ triple }) => triple)?.dice?.[0] };
    case "doomsday":
      return { kind: "doomsday", seat, weapons: event.weapons };
    case "out":
      // In fog, the last blow that was seen need not be the one that killed.
      return { kind: "elimination", seat, blow: before.status.fog ? undefined : fatalBlow(seat, events) };
    case "over":
      return { kind: "victory", winners: event.winners ?? [] };
    default:
      return undefined;
  }
}
