import { batch, effect, signal, untracked } from "@preact/signals";
import { applyChange } from "../table/change";
import type { Connection } from "../table/connection";
import type { Game } from "../table/reducer";
import { reducedMotion } from "../ui/media";
import { preference } from "../ui/preference";
import type { Frame, Legal, Seat, View } from "../wire.gen";
import { Animator, type Cue } from "./animator";
import { choreograph } from "./choreography";
import { type LogLine, logLines } from "./log";

/** How long others' moves take to show, against the design's timings. */
const paces = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 };

export type Speed = keyof typeof paces;
export const speed = preference<Speed>("speed", "normal");

/** The game as it stands on screen, between two moves. */
export interface Scene {
  view: View;
  position: number;
  /** Set only while this is the latest position, and the viewer is to move. */
  legal?: Legal;
  hands: Game["hands"];
}

const longestLog = 600;

/** Plays the server's frames back one at a time, so that bots' turns can be followed. */
export class Playback {
  readonly scene = signal<Scene | undefined>(undefined);
  /** Whether there are frames yet to be shown. */
  readonly behind = signal(false);
  /** The events shown so far, oldest first. */
  readonly log = signal<LogLine[]>([]);
  /** The view before and after the latest frames that were skipped or missed. */
  readonly skipped = signal<{ before: View; after: View; missed: boolean } | undefined>(undefined);

  readonly #animator = new Animator({
    next: () => this.#cue(),
    commit: (frame) => this.#commit(frame),
    finish: () => this.#catchUp(),
  });
  readonly overlay = this.#animator.overlay;

  #game?: Game;
  /** The index of the first frame that is not on screen. */
  #next = 0;
  readonly #unsubscribe: () => void;

  constructor(private readonly connection: Pick<Connection, "table" | "game" | "you" | "deadline">) {
    this.#unsubscribe = effect(() => {
      const game = connection.game.value;
      if (game) untracked(() => this.#take(game));
    });
  }

  /** Jumps to the latest position, and keeps a summary of what changed. */
  skip(): void {
    this.#summarise(false, () => this.#rush(() => true));
  }

  /** Ends the animation of set-up or of the viewer's own turn, which must never hold up his input. */
  hurry(): void {
    const mayHurry = () => this.#isOwnTurn() || this.scene.peek()?.view.status.round === 0;
    if (this.#animator.isRunning && mayHurry()) this.#rush(mayHurry);
  }

  stop(): void {
    this.#unsubscribe();
    this.#animator.stop();
  }

  #take(game: Game): void {
    const isReset = game.start !== this.#game?.start;
    this.#game = game;
    if (isReset) this.#restart(game);
    this.#animator.run();
    this.behind.value = this.#next < game.frames.length;
  }

  /** History and set-up appear at once. Only a new game's first turns are played back; other missed ones are summed up. */
  #restart({ start, seen, hands, frames, position }: Game): void {
    this.#animator.stop();
    this.#next = 0;
    this.log.value = [];
    this.scene.value = { view: start, position: frames[0] ? Math.max(0, frames[0].position - 1) : position, hands };
    const round = () => this.scene.peek()?.view.status.round ?? 0;
    this.#commitWhile((frame) => frame.position <= seen || round() === 0);
    const isFresh = round() === 1 && frames.every(({ change }) => (change.status?.round ?? 1) <= 1);
    if (!isFresh) this.#summarise(true, () => this.#commitWhile(() => true));
  }

  #holds(seat?: Seat): boolean {
    return seat !== undefined && (this.connection.you.peek()?.seats.includes(seat) ?? false);
  }

  #isOwnTurn(): boolean {
    const status = this.scene.peek()?.view.status;
    return this.#holds(status?.waiting) || this.#holds(status?.mover);
  }

  /** Nobody is watching a hidden tab, and watching must not use up the viewer's clock. */
  #othersPace(): number {
    if (document.hidden) return paces.instant;
    const onTheClock = this.#holds(this.connection.deadline.peek()?.seat);
    return Math.min(paces[speed.peek()], onTheClock ? paces.fast : paces.slow);
  }

  #summarise(missed: boolean, jump: () => void): void {
    this.overlay.headline.value = undefined;
    const before = this.skipped.peek()?.before ?? this.scene.peek()?.view;
    const from = this.#next;
    jump();
    const after = this.scene.peek()?.view;
    if (before && after && before.status.round > 0 && this.#next > from) this.skipped.value = { before, after, missed };
  }

  #rush(goOn: () => boolean): void {
    batch(() => {
      this.#animator.stop();
      this.#commitWhile(goOn, true);
      this.#animator.run();
    });
  }

  #commitWhile(goOn: (frame: Frame) => boolean, keepResults = false): void {
    for (let frame = this.#frame(); frame && goOn(frame); frame = this.#frame()) {
      if (keepResults && this.#isOwnTurn()) this.overlay.showResult(choreograph(frame));
      this.#commit(frame);
    }
  }

  #frame(): Frame | undefined {
    return this.#game?.frames[this.#next];
  }

  /** The next frame to animate, once those that are to take no time have been summed up. */
  #cue(): Cue | undefined {
    if (this.#frame() && !this.#isOwnTurn() && this.#othersPace() === paces.instant) {
      this.#animator.stop();
      this.#summarise(false, () => this.#commitWhile(() => !this.#isOwnTurn()));
    }
    const [frame, view] = [this.#frame(), this.scene.peek()?.view];
    if (!frame || !view) return undefined;
    if (!this.#isOwnTurn()) return { frame, view, pace: this.#othersPace() };
    return { frame, view, pace: 1, isUnheld: ({ sound }) => reducedMotion.peek() || sound === "place" };
  }

  #commit(frame: Frame): void {
    const scene = this.scene.peek();
    if (!scene) return;
    const view = applyChange(scene.view, frame.change);
    this.scene.value = { view, position: frame.position, hands: this.#handsAt(view, scene) };
    this.log.value = [...this.log.peek(), ...logLines(frame, this.connection.table.peek()?.seats)].slice(-longestLog);
    if (this.#holds(frame.seat)) this.skipped.value = undefined;
    this.overlay.endFrame(view.status.mover !== scene.view.status.mover);
    this.#next++;
  }

  /** Updates carry only the latest hands, so a hand is shown once playback has reached its number of cards. */
  #handsAt({ players }: View, { hands }: Scene): Game["hands"] {
    const latest = this.#game?.hands ?? {};
    return Object.fromEntries(
      players.map(({ seat, cards }) => [seat, (latest[seat]?.length === cards ? latest : hands)[seat]]),
    );
  }

  #catchUp(): void {
    const [scene, game] = [this.scene.peek(), this.#game];
    if (scene && game) this.scene.value = { ...scene, position: game.position, hands: game.hands, legal: game.legal };
    this.behind.value = false;
  }
}
