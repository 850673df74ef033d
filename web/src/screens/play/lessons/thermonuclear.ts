import { capitalize } from "../../../ui/words";
import type { View } from "../../../wire.gen";
import { endTurn, type Lesson, learner, occupies, routineAdvice } from "./lesson";

/** The coach's words for internal/study/lesson/files/thermonuclear.nrisk. */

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
          ? { text: "Choose Weapons, pick Brazil, press All here, and confirm.", places: ["brazil"] }
          : (routineAdvice(legal) ?? endTurn("Weapons are built as a turn begins.")),
      shownBy: [{ kind: "arm", seat: learner }],
      isMissed: ({ status }) => status.step !== "build",
      moral: "A weapon holds no ground, but it can kill an army anywhere in the world.",
    },
    {
      name: "Strike first",
      rule: "T9",
      advise: (_, legal) =>
        routineAdvice(legal) ?? {
          text: "The first player to launch kills two with each weapon, for one turn. Press Launch, pick North Africa and fire four.",
          places: ["north-africa"],
        },
      shownBy: [{ kind: "wasteland", to: "north-africa" }],
      isMissed: (view) =>
        view.status.round > firstRound || view.status.mover !== learner || occupies(view, "north-africa"),
      moral: "Emptied by weapons alone, North Africa is a wasteland: still Blue’s, and sealed until your next turn.",
    },
    {
      name: "Intercept",
      rule: "T6",
      advise: ({ status: { salvo } }, legal) =>
        legal.intercept && salvo
          ? {
              text: `${capitalize(salvo.seat)} fires back! Each weapon in the target, or next to it by land, can shoot one down. ${legal.intercept.saves === undefined ? "Shoot down what you can." : "Save the territory."}`,
            }
          : (routineAdvice(legal) ?? endTurn("Keep the rest of your weapons: you will need them.")),
      shownBy: [{ kind: "intercept", seat: learner }],
      isMissed: ({ status }) => status.round > firstRound,
      moral: "Weapons are your shield as well as your sword, one for one.",
    },
    {
      name: "Set off a doomsday",
      rule: "T18",
      advise({ status, players, territories }, legal) {
        if (legal.intercept && status.salvo?.seat === "green" && status.mover === learner) {
          return { text: "Doomsday! Green has fallen, and its submarines fire back. Shoot down what you can." };
        }
        const weapons = players.find(({ seat }) => seat === learner)?.weapons ?? 0;
        if (weapons < (territories.iceland?.armies ?? 0)) {
          return legal.arm
            ? { text: "You are short of weapons for this. Spend your builds on more." }
            : (routineAdvice(legal) ?? endTurn("You are short of weapons: build more next turn."));
        }
        return (
          routineAdvice(legal) ?? {
            text: "Green’s last armies are in Iceland. Launch at them, and watch Green’s submarines.",
            places: ["iceland"],
          }
        );
      },
      shownBy: [{ kind: "doomsday" }, { kind: "out", seat: "green" }],
      isMissed: greenIsOut,
      moral:
        "Wiped out by weapons alone, a player fires all that is left. One kill by dice first would have disarmed it.",
    },
    {
      name: "Take the wasteland",
      rule: "T14",
      advise: (view, legal) =>
        routineAdvice(legal) ??
        (view.territories["north-africa"]?.ground === "sealed"
          ? endTurn("North Africa is sealed until your next turn.")
          : {
              text: "North Africa has opened. Dice cannot take it: press Move, and walk in from Brazil.",
              places: ["brazil", "north-africa"],
            }),
      shownBy: [{ kind: "reclaim", seat: learner }],
      isMissed: (view) => !view.territories["north-africa"]?.ground || !occupies(view, "brazil"),
      moral: "The wasteland is yours, and ordinary land again. Entering it earns a card, as a conquest does.",
    },
  ],
};
