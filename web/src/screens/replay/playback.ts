import { batch, signal } from "@preact/signals";
import { Animator, type Cue } from "../../playback/animator";
import { framesShownTogether } from "../../playback/volley";
import { applyChange } from "../../table/change";
import { preference } from "../../ui/preference";
import type { Replay, TurnStart, View } from "../../wire.gen";

export const speeds = [1, 2, 4, 10];
export const speed = preference("replay-speed", 2);

/** The least time that a move stays on screen, at a speed of 1. */
const leastMs = 200;

/** At a higher speed, cutscenes would hide most of the game. */
const fastestStaged = 2;

/** Shows a recorded game at any position, and plays it forward. */
export class ReplayPlayback {
  readonly position = signal(0);
  readonly playing = signal(false);
  /** The ends of the timeline. Set-up is left out, unless the game got no further. */
  readonly first: number;
  readonly last: number;

  /** The game at each position. Views share what did not change, so this is small. */
  readonly #views: View[] = [];
  readonly #animator = new Animator({
    next: () => this.#cue(),
    commit: () => this.#commit(),
    finish: () => {
      this.playing.value = false;
    },
  });
  readonly overlay = this.#animator.overlay;

  constructor(readonly replay: Replay) {
    for (const { change } of replay.frames) this.#views.push(applyChange(this.#views.at(-1) ?? replay.view, change));
    this.first = replay.turns[0]?.position ?? 0;
    this.last = Math.max(0, replay.frames.length - 1);
    this.position.value = this.first;
  }

  get view(): View {
    return this.viewAt(this.position.value);
  }

  viewAt(position: number): View {
    return this.#views[position] ?? this.replay.view;
  }

  /** The turn that the position is in. */
  get turn(): TurnStart | undefined {
    return this.replay.turns.findLast(({ position }) => position <= this.position.value);
  }

  /** Goes to a position and stops there, showing the dice that led to it. */
  seek(wanted: number): void {
    batch(() => {
      this.pause();
      this.position.value = Math.max(this.first, Math.min(this.last, wanted));
      this.overlay.roll.value = this.replay.frames[this.position.value]?.events.findLast(({ kind }) => kind === "roll");
    });
  }

  step(by: 1 | -1): void {
    this.seek(this.position.value + by);
  }

  /** Goes to the next start of a turn in either direction. */
  stepTurn(by: 1 | -1): void {
    const now = this.position.value;
    const starts = this.replay.turns.map(({ position }) => position);
    this.seek(by > 0 ? (starts.find((at) => at > now) ?? this.last) : (starts.findLast((at) => at < now) ?? 0));
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  play(): void {
    if (this.position.value === this.last) this.seek(this.first);
    this.playing.value = true;
    this.#animator.run();
  }

  pause(): void {
    this.#animator.stop();
    this.playing.value = false;
  }

  skipCutscene(): void {
    this.#animator.skipCutscene();
  }

  #cue(): Cue | undefined {
    const frames = framesShownTogether(this.replay.frames, this.position.value + 1, this.view);
    if (frames.length === 0) return undefined;
    const staging = speed.value > fastestStaged ? "none" : "full";
    return { frames, view: this.view, pace: 1 / speed.value, staging, leastMs };
  }

  #commit(): void {
    const { mover } = this.view.status;
    this.position.value++;
    this.overlay.endFrame(mover !== this.view.status.mover);
  }
}
