import { batch } from "@preact/signals";
import type { Frame, View } from "../wire.gen";
import { type Beat, choreograph } from "./choreography";
import { Overlay } from "./overlay";

/** A frame to animate. */
export interface Cue {
  frame: Frame;
  /** The game before it. */
  view: View;
  /** How long it takes, against the design's timings. */
  pace: number;
  /** How long a frame with nothing to show stays on screen, at a pace of 1. */
  leastMs?: number;
  /** Says which beats are shown without waiting for their `hold`. */
  isUnheld?: (beat: Beat) => boolean;
}

/** Where an animator gets its frames: a live game, or a replay. */
export interface FrameSource {
  /** The first frame that has not been committed. It is asked before each beat, so its pace may change. */
  next(): Cue | undefined;
  /** Puts the game after the frame on screen. */
  commit(frame: Frame): void;
  /** Called when no frame is left. */
  finish(): void;
}

function beatsFor({ frame, view, leastMs = 0 }: Cue): Beat[] {
  const beats = choreograph(frame, view.status.salvo);
  return beats.length === 0 && leastMs > 0 ? [{ hold: leastMs }] : beats;
}

/** Animates frames one after another, beat by beat. */
export class Animator {
  readonly overlay = new Overlay();
  /** What is still to come of the frame being animated. */
  #beats?: Beat[];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly source: FrameSource) {}

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  /** Starts, unless it is running. */
  run(): void {
    if (!this.isRunning) this.#advance();
  }

  /** Stops, and drops the animation of the frame that it was in. That frame is not committed. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#beats = undefined;
    this.overlay.clear();
  }

  /** Shows beats until one asks for a wait, or none is left. */
  #advance(): void {
    this.#timer = undefined;
    for (let cue = this.source.next(); cue; cue = this.source.next()) {
      this.#beats ??= beatsFor(cue);
      const beat = this.#beats.shift();
      if (!beat) {
        this.#beats = undefined;
        this.source.commit(cue.frame);
        continue;
      }
      this.overlay.show(beat, cue.frame, cue.view, cue.pace);
      if (beat.hold === 0 || cue.isUnheld?.(beat)) continue;
      this.#timer = setTimeout(() => batch(() => this.#advance()), beat.hold * cue.pace);
      return;
    }
    this.source.finish();
  }
}
