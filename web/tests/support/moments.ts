import type { Cutscene } from "../../src/cutscenes/cutscene";
import { fortresses, position } from "./positions";

/** For each cutscene, a position and the move of red's that brings it about. */
export const moments = {
  moratorium: {
    record: position("thermonuclear", ...fortresses, "round 3", "lead blue", "turn red combat"),
    move: "end",
  },
  "first-strike": {
    record: position(
      "thermonuclear",
      ...fortresses,
      "at peru red 1 weapons 9",
      "at india blue 12",
      "round 5",
      "turn red combat",
    ),
    move: "launch india from peru 6",
  },
  // A blitz of a thousand rolls misses a triple once in a million million.
  triple: {
    record: position(
      "fallout",
      "at japan blue 9",
      "at egypt red 5",
      "at brazil red 3000",
      "at peru blue 3000",
      "turn red combat",
    ),
    move: "blitz brazil peru",
  },
  "card-strike": {
    record: position("fallout", ...fortresses, "at india blue 7", "hand red india", "turn red"),
    move: "nuke india",
  },
  doomsday: {
    record: position(
      "thermonuclear",
      "at brazil red 200 weapons 9",
      "at japan blue 2",
      "wasteland india blue open weapons 4",
      "launched",
      "round 5",
      "turn red combat",
    ),
    move: "launch japan from brazil 2",
  },
  elimination: {
    record: position(
      "thermonuclear",
      "at brazil red 200 weapons 9",
      "at india blue 2",
      "launched",
      "round 5",
      "turn red combat",
    ),
    move: "launch india from brazil 2",
  },
  victory: {
    record: position(
      "classic goal=capitals",
      ...fortresses,
      "at peru red 1",
      "capitals brazil peru argentina",
      "turn red combat",
    ),
    move: "blitz brazil argentina",
  },
} satisfies Record<Cutscene["kind"], { record: string; move: string }>;
