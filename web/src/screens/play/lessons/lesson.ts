import type { GameEvent, Legal, Seat, View } from "../../../wire.gen";

/** The seat that the lessons' files leave to the learner. */
export const learner: Seat = "red";

/** What to do now, and the places to point at. */
export interface Advice {
  text: string;
  places?: string[];
}

/** One thing to learn. It looks only at the current position, so the learner may reach it by any moves. */
export interface Goal {
  name: string;
  rule: string;
  /** Called while the learner is to move. */
  advise: (view: View, legal: Legal) => Advice;
  /** It is achieved once an event like each of these has been shown. */
  shownBy: Partial<GameEvent>[];
  /** Whether the chance to achieve it has gone. */
  isMissed: (view: View, hand: string[], events: GameEvent[]) => boolean;
  /** What it has shown. */
  moral: string;
}

export interface Lesson {
  opening: string;
  goals: Goal[];
}

export function isMet(goal: Goal | undefined, events: GameEvent[]): boolean {
  const isLike = (event: GameEvent, pattern: Partial<GameEvent>) =>
    Object.entries(pattern).every(([field, value]) => event[field as keyof GameEvent] === value);
  return goal?.shownBy.every((pattern) => events.some((event) => isLike(event, pattern))) ?? false;
}

export const endTurn = (reason: string): Advice => ({ text: `${reason} Press End turn.` });

/** Advice for the steps that no goal is about. */
export function routineAdvice({ step }: Legal): Advice | undefined {
  if (step === "build") return { text: "Build first: pick any territory of yours, press All here, and confirm." };
  if (step === "occupy") return { text: "Choose how many armies move in." };
  if (step === "intercept") return { text: "A salvo is coming at you. Choose how many to shoot down." };
  return undefined;
}

export const occupies = ({ territories }: View, id: string) =>
  territories[id]?.owner === learner && !territories[id]?.ground;
