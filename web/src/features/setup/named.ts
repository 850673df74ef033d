import type { IconName } from "../../ui/Icon";

/** A ready-made game. */
export interface NamedSetup {
  name: string;
  line: string;
  icon: IconName;
  query: string;
  /** The mean length of a game between veterans: docs/playing.md has the command. */
  rounds: number;
}

export const namedSetups: NamedSetup[] = [
  {
    name: "Cold War",
    line: "Two teams face each other over the pole, with submarines under the ice.",
    icon: "globe",
    query: "rules=thermonuclear&map=arctic&seats=human,bot,bot,bot&teams=1+3,2+4&submarines=on",
    rounds: 10,
  },
  {
    name: "Decapitation",
    line: "Everybody names a capital. Own them all, and you win at once.",
    icon: "star",
    query: "rules=armageddon&seats=human,bot,bot,bot,bot&goal=capitals",
    rounds: 9,
  },
  {
    name: "Secret orders",
    line: "Each has a mission that nobody else knows, and a crater can spoil it.",
    icon: "envelope",
    query: "rules=fallout&seats=human,bot,bot,bot,bot&goal=missions",
    rounds: 7,
  },
  {
    name: "Blackout",
    line: "You see only your land and its neighbours. Missiles come out of the dark.",
    icon: "unseen",
    query: "rules=thermonuclear&map=usa&seats=human,bot,bot,bot&fog=on",
    rounds: 13,
  },
  {
    name: "Missile Crisis",
    line: "A short game for a phone: three players, and the most land after eight rounds wins.",
    icon: "clock",
    query: "rules=armageddon&map=caribbean&seats=human,bot,bot&moratorium=1&round-limit=8",
    rounds: 7,
  },
];
