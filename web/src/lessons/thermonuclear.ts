import type { View } from "../wire.gen";
import { chore, endTurn, type Lesson, learner, occupies } from "./lesson";

/** The coach's words for internal/server/lessons/thermonuclear.nrisk. */

const firstRound = 4;

const greenIsOut = ({ players }: View) => players.some(({ seat, out }) => seat === "green" && out);

export const thermonuclear: Lesson = {
  opening: "You are Red. Any build can be a weapon in place of an army, and the ban on launching has just ended.",
  goals: [
    {
      name: "Build weapons",
      rule: "T2",
      advise: (_, legal) =>
        legal.arm
          ? { text: "Choose Weapons, pick Brazil, put all your builds there and confirm.", places: ["brazil"] }
          : (chore(legal) ?? endTurn("Weapons are built as a turn begins.")),
      isMetBy: ({ kind, seat }) => kind === "arm" && seat === learner,
      isMissed: ({ status }) => status.step !== "build",
      moral: "A weapon holds no ground, but it can kill an army anywhere in the world.",
    },
    {
      name: "Strike first",
      rule: "T9",
      advise: (_, legal) =>
        chore(legal) ?? {
          text: "The first player to launch kills two with each weapon, for one turn. Press Launch, pick North Africa and fire four.",
          places: ["north-africa"],
        },
      isMetBy: ({ kind, to }) => kind === "wasteland" && to === "north-africa",
      isMissed: ({ status }) => status.round > firstRound || status.mover !== learner,
      moral: "Emptied by weapons alone, North Africa is a wasteland: still Blue’s, and sealed until your next turn.",
    },
    {
      name: "Intercept",
      rule: "T6",
      advise: (_, legal) =>
        legal.intercept
          ? {
              text: "Blue fires back! Each weapon in the target, or next to it by land, can shoot one down. Save the territory.",
            }
          : (chore(legal) ?? endTurn("Keep the rest of your weapons: you will need them.")),
      isMetBy: ({ kind, seat, weapons }) => kind === "intercept" && seat === learner && !!weapons,
      isMissed: ({ status }) => status.round > firstRound,
      moral: "Weapons are your shield as well as your sword, one for one.",
    },
    {
      name: "Set off a doomsday",
      rule: "T18",
      advise: (_, legal) =>
        chore(legal) ?? {
          text: "Green’s last two armies are in Iceland. Launch at them, and watch Green’s submarines.",
          places: ["iceland"],
        },
      isMetBy: ({ kind }) => kind === "doomsday",
      isMissed: greenIsOut,
      moral:
        "Wiped out by weapons alone, a player fires all that is left. One kill by dice first would have disarmed it.",
    },
    {
      name: "Take the wasteland",
      rule: "T14",
      advise: (view, legal) =>
        chore(legal) ??
        (view.territories["north-africa"]?.ground === "sealed"
          ? endTurn("North Africa is sealed until your next turn.")
          : {
              text: "North Africa has opened. Dice cannot take it: press Move, and walk in from Brazil.",
              places: ["brazil", "north-africa"],
            }),
      isMetBy: ({ kind, seat }) => kind === "reclaim" && seat === learner,
      isMissed: (view) => !view.territories["north-africa"]?.ground || !occupies(view, "brazil"),
      moral: "It is yours, it is ordinary land again, and it earns a card as a conquest does.",
    },
  ],
};
