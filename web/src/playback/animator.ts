import { batch } from "@preact/signals";
import type { Frame, View } from "../wire.gen";
import type { Beat } from "./beat";
import { choreograph } from "./choreography";
import { Overlay } from "./overlay";
import { joinFrames, type Passage } from "./volley";

/** What to animate next. */
export interface Cue {
  /** One frame, or several that are shown as one. */
  frames: Frame[];
  /** The game before them. */
  view: View;
  /** How long it takes, against the design's timings. */
  pace: number;
  /** Whether its cutscenes cover the map and are waited for, stand aside while the animation goes on, or are left out. */
  staging: "full" | "aside" | "none";
  /** How long a frame with nothing to show stays on screen, at a pace of 1. */
  leastMs?: number;
  /** Says which beats are shown without waiting for their `hold`. */
  isUnheld?: (beat: Beat) => boolean;
}

/** Where an animator gets its frames: a live game, or a replay. */
export interface FrameSource {
  /** The first frames that have not been committed. It is asked before each beat, so its pace may change. */
  next(): Cue | undefined;
  /** Puts the game after the frame on screen. */
  commit(frame: Frame): void;
  /** Called when `next` has nothing. */
  finish(): void;
}

/** A cue that has begun. Frames that come meanwhile do not join it. */
interface Take {
  frames: Frame[];
  passage: Passage;
  /** Those still to come. */
  beats: Beat[];
}

function takeOf({ frames, view, leastMs = 0 }: Cue): Take {
  const passage = joinFrames(frames);
  const beats = choreograph(passage, view);
  return { frames, passage, beats: beats.length === 0 && leastMs > 0 ? [{ hold: leastMs }] : beats };
}

/** Animates frames one after another, beat by beat. */
export class Animator {
  readonly overlay = new Overlay();
  #take?: Take;
  #waiting?: { beat: Beat; timer: ReturnType<typeof setTimeout> };

  constructor(private readonly source: FrameSource) {}

  get isRunning(): boolean {
    return this.#waiting !== undefined;
  }

  get isWaitingForCutscene(): boolean {
    return this.#waiting?.beat.cutscene !== undefined;
  }

  /** Starts, unless it is running. */
  run(): void {
    if (!this.isRunning) this.#advance();
  }

  /** Stops, and drops the animation of the frames that it was in. They are not committed. */
  stop(): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = this.#take = undefined;
    this.overlay.clear();
  }

  /** Ends the cutscene that is showing, and goes on with what follows it. */
  skipCutscene(): void {
    this.overlay.projector.stop();
    this.stopWaitingForCutscene();
  }

  /** Has a cutscene that covers the map stand aside, and goes on with what follows it. */
  stopWaitingForCutscene(): void {
    this.overlay.projector.standAside();
    if (!this.isWaitingForCutscene) return;
    clearTimeout(this.#waiting?.timer);
    batch(() => this.#advance());
  }

  /** Shows beats until one asks for a wait, or none is left. */
  #advance(): void {
    this.#waiting = undefined;
    for (let cue = this.source.next(); cue; cue = this.source.next()) {
      this.#take ??= takeOf(cue);
      const { frames, passage, beats } = this.#take;
      const beat = beats.shift();
      if (!beat) {
        this.#take = undefined;
        for (const frame of frames) this.source.commit(frame);
        continue;
      }
      const wait = this.#show(beat, passage, cue);
      if (wait === 0 || cue.isUnheld?.(beat)) continue;
      this.#waiting = { beat, timer: setTimeout(() => batch(() => this.#advance()), wait) };
      return;
    }
    this.source.finish();
  }

  /** Returns how long to wait before the next beat. */
  #show(beat: Beat, passage: Passage, { view, pace, staging }: Cue): number {
    if (beat.cutscene && staging === "none") return 0;
    this.overlay.show(beat, passage, view, pace);
    if (!beat.cutscene) return beat.hold * pace;
    this.overlay.projector.show(beat.cutscene, staging === "aside");
    // A cutscene keeps its own time, whatever the pace.
    return staging === "aside" ? 0 : beat.hold;
  }
}
