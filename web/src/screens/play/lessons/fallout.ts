import { count } from "../../../ui/words";
import type { View } from "../../../wire.gen";
import { endTurn, type Lesson, learner, occupies, routineAdvice } from "./lesson";

/** The coach's words for internal/study/lesson/files/fallout.nrisk. */

const inCrater = ({ territories }: View) => territories["north-africa"]?.occupants?.[learner] ?? 0;

export const fallout: Lesson = {
  opening: "You are Red. This is Risk as you know it, until somebody rolls three of a kind.",
  goals: [
    {
      name: "Roll a triple",
      rule: "F1",
      advise: (_, legal) =>
        routineAdvice(legal) ?? {
          text: "Pick Venezuela, then Central America, and roll three dice.",
          places: ["venezuela", "central-america"],
        },
      shownBy: [{ kind: "roll", triple: true }],
      // Only the first roll is prepared.
      isMissed: (_view, _hand, events) => events.some(({ kind }) => kind === "roll"),
      moral:
        "A triple! The roll is void, and the top card is nuked: North Africa, with all 14 armies. It could have been yours.",
    },
    {
      name: "Enter the crater",
      rule: "F5",
      advise: (_, legal) =>
        routineAdvice(legal) ?? {
          text: "A crater cannot be attacked, only entered, by the move that ends your turn. Press Move, and take all you can from Brazil to North Africa.",
          places: ["brazil", "north-africa"],
        },
      shownBy: [{ kind: "move", seat: learner, to: "north-africa" }],
      isMissed: (view) => view.territories["north-africa"]?.ground !== "crater" || !occupies(view, "brazil"),
      moral: "Nobody can attack you in a crater, but half your armies there die as each of your turns begins.",
    },
    {
      name: "Fight your way out",
      rule: "F6",
      advise: (_, legal) =>
        routineAdvice(legal) ?? {
          text: "Attack Congo from the crater. You need leave nobody behind.",
          places: ["north-africa", "congo"],
        },
      shownBy: [{ kind: "conquest", seat: learner, from: "north-africa" }],
      isMissed: (view) => inCrater(view) === 0,
      moral: "You are across. The crater stays for good, and whoever holds the rest of Africa gets its full bonus.",
    },
    {
      name: "Strike with a card",
      rule: "F4",
      advise: (view, legal) => {
        if (legal.nuke) {
          return {
            text: `The Middle East has ${count(view.territories["middle-east"]?.armies ?? 0, "army")}, and you hold its card. Before you build, press Card strike and nuke it.`,
            places: ["middle-east"],
          };
        }
        return routineAdvice(legal) ?? endTurn("A card strike takes a whole turn, so it must wait for your next.");
      },
      shownBy: [{ kind: "crater", seat: learner, to: "middle-east" }],
      isMissed: (_, hand) => !hand.includes("middle-east"),
      moral: "That cost you a turn, and killed the whole stack. Never pile everything where a card can reach it.",
    },
  ],
};
