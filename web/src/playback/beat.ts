import type { Cutscene } from "../cutscenes/cutscene";
import type { Visual } from "../map/model";
import type { GameEvent } from "../wire.gen";
import type { Sound } from "./sound";

export type TimedVisual = Visual & { delay: number; duration: number };

/** One step of a frame's animation. */
export interface Beat {
  /** How long to wait before the next beat, in milliseconds. Its visuals may last longer. */
  hold: number;
  visuals?: TimedVisual[];
  sound?: Sound;
  /** A roll to show in the dice tray. */
  roll?: GameEvent;
  /** An event that deserves a headline. */
  headline?: GameEvent;
  /** A beat that has one is nothing else, and is left out where cutscenes are not shown. */
  cutscene?: Cutscene;
  /** Armies to take off the badges now. */
  losses?: Record<string, number>;
  /** Territories that now take their state after the frame. */
  settle?: string[];
  focus?: string[];
  /** Places that must all be in sight until the frame is over, however small that makes them. */
  overview?: string[];
}

export const timed = (visual: Visual, duration: number, delay = 0): TimedVisual => ({ ...visual, duration, delay });

export const tally = (at: string, change: number, weapons = false, delay = 0) =>
  change === 0 ? [] : [timed({ kind: "tally", at, change, weapons }, 900, delay)];

export const sum = (events: GameEvent[], field: "killed" | "lost" | "weapons") =>
  events.reduce((total, event) => total + (event[field] ?? 0), 0);
