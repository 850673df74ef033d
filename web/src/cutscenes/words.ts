import { count, listOf } from "../ui/words";
import { blowInWords, type Names } from "./blow";
import type { Cutscene } from "./cutscene";

export interface Words {
  /** A few words above the title, as a teleprinter would give them. */
  signal: string;
  title: string;
  line?: string;
}

export interface Audience extends Names {
  /** Whether a seat can be called "you". */
  isYou: (seat?: string) => boolean;
}

export function wordsOf(cutscene: Cutscene, audience: Audience): Words {
  const { nameOf, placeName, isYou } = audience;
  switch (cutscene.kind) {
    case "moratorium":
      return {
        signal: `Round ${cutscene.round}`,
        title: "Weapons free",
        line: "The moratorium is over. Anyone may launch.",
      };
    case "first-strike": {
      const who = isYou(cutscene.seat) ? "You have" : `${nameOf(cutscene.seat)} has`;
      return { signal: "Launch detected", title: "First strike", line: `${who} begun the war.` };
    }
    case "triple": {
      const whose = isYou(cutscene.seat) ? "Your" : `${nameOf(cutscene.seat)}’s`;
      return {
        signal: "Loss of control",
        title: "Triple",
        line: `${whose} dice have doomed ${placeName(cutscene.place)}.`,
      };
    }
    case "card-strike": {
      const who = isYou(cutscene.seat) ? "You give" : `${nameOf(cutscene.seat)} gives`;
      return {
        signal: "Target confirmed",
        title: "Card strike",
        line: `${who} a whole turn to destroy ${placeName(cutscene.place)}.`,
      };
    }
    case "doomsday": {
      const who = isYou(cutscene.seat) ? "You have" : `${nameOf(cutscene.seat)} has`;
      const left = cutscene.weapons ? count(cutscene.weapons, "weapon") : "weapons";
      return { signal: "Dead hand", title: "Doomsday", line: `${who} no army left, and ${left} to fire.` };
    }
    case "elimination": {
      const { seat, blow } = cutscene;
      const title = isYou(seat) ? "You are out" : `${nameOf(seat)} is out`;
      return { signal: "Contact lost", title, line: blow && blowInWords(blow, audience, isYou(seat) ? "your" : "the") };
    }
    case "victory": {
      const { winners } = cutscene;
      const wins = `${listOf(winners.map(nameOf))} ${winners.length > 1 ? "win" : "wins"}`;
      const signal = "The war is over";
      if (winners.length === 0) return { signal, title: "Nobody wins" };
      return winners.some(isYou) ? { signal, title: "Victory", line: `${wins}.` } : { signal, title: wins };
    }
  }
}
