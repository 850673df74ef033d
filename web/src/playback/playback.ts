import { batch, effect, signal, untracked } from "@preact/signals";
import { applyChange } from "../table/change";
import type { Connection } from "../table/connection";
import type { Game } from "../table/reducer";
import { reducedMotion } from "../ui/media";
import { preference } from "../ui/preference";
import type { EventKind, Frame, Legal, Seat, View } from "../wire.gen";
import { absenceOf } from "./absence";
import { Animator, type Cue } from "./animator";
import { choreograph } from "./choreography";
import { type LogLine, logLines } from "./log";
import { framesShownTogether } from "./volley";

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

/** Moves that were skipped or missed. */
export interface Skipped {
  before: View;
  after: View;
  missed: boolean;
  /** For one who gets a shared device back: the events of his that the two views do not show. */
  events?: LogLine[];
}

const unseenAfterwards: EventKind[] = ["intercept", "impact", "doomsday"];

const longestLog = 600;

/** Plays the server's frames back one at a time, so that bots' turns can be followed. */
export class Playback {
  readonly scene = signal<Scene | undefined>(undefined);
  /** Whether there are frames yet to be shown. */
  readonly behind = signal(false);
  /** The events shown so far, oldest first. */
  readonly log = signal<LogLine[]>([]);
  readonly skipped = signal<Skipped | undefined>(undefined);

  readonly #animator = new Animator({
    next: () => this.#cue(),
    commit: (frame) => this.#commit(frame),
    finish: () => this.#catchUp(),
  });
  readonly overlay = this.#animator.overlay;

  #game?: Game;
  /** The index of the first frame that is not on screen. */
  #next = 0;
  #isPaused = false;
  readonly #unsubscribe: () => void;

  constructor(private readonly connection: Pick<Connection, "table" | "game" | "you" | "deadline">) {
    this.#unsubscribe = effect(() => {
      const game = connection.game.value;
      untracked(() => (game ? this.#take(game) : this.#forget()));
    });
  }

  /** Jumps to the latest position, and keeps a summary of what changed. */
  skip(): void {
    this.#summarise(false, () => this.#rush(() => true));
  }

  /** Ends the animation of set-up or of the viewer's own turn, which must never hold up his input. */
  hurry(): void {
    // The same press skips the cutscene, and he may well want to see what that announces.
    if (this.#animator.isWaitingForCutscene) return;
    const mayHurry = () => this.#isOwnTurn() || this.scene.peek()?.view.status.round === 0;
    if (this.#animator.isRunning && mayHurry()) this.#rush(mayHurry);
  }

  skipCutscene(): void {
    this.#animator.skipCutscene();
  }

  /** Keeps the screen at its position, unless moves are shown instantly. It is for a viewer who has none left to make. */
  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    if (isPaused) this.#animator.stop();
    this.#animator.run();
  }

  stop(): void {
    this.#unsubscribe();
    this.#animator.stop();
    this.#game = undefined;
  }

  #take(game: Game): void {
    const isReset = game.start !== this.#game?.start;
    const hasChangedHands = game.takenBy !== this.#game?.takenBy;
    this.#game = game;
    if (hasChangedHands) this.#changeHands(game);
    if (isReset) this.#restart(game);
    if (hasChangedHands && game.takenBy) this.#sumUpAbsence(game.takenBy, game);
    if (this.#isOnTheClock()) this.#animator.stopWaitingForCutscene();
    this.#animator.run();
    this.behind.value = this.#next < game.frames.length;
  }

  /** There is no game, or none that may be seen, so nothing of the last one is kept. */
  #forget(): void {
    this.#animator.stop();
    const { roll, headline, focus } = this.overlay;
    this.#game = undefined;
    for (const shown of [this.scene, this.skipped, roll, headline]) shown.value = undefined;
    [this.log.value, focus.value, this.behind.value] = [[], [], false];
  }

  /** The last holder's cards and moves go at once, even in the middle of an animation. */
  #changeHands({ hands }: Game): void {
    const scene = this.scene.peek();
    this.scene.value = scene && { view: scene.view, position: scene.position, hands };
    this.skipped.value = undefined;
    // The map is drawn anew, and would play them again.
    this.overlay.effects.value = [];
  }

  /** Tells one who takes a shared device what has happened since he last had it. */
  #sumUpAbsence(seat: Seat, game: Game): void {
    this.#animator.stop();
    this.#commitWhile(() => true);
    this.overlay.headline.value = undefined;
    const { before, frames } = absenceOf(seat, game);
    const after = this.scene.peek()?.view;
    const events = frames
      .flatMap((frame) => logLines(frame, this.connection.table.peek()?.seats))
      .filter(({ kind, seat: actor, other }) => unseenAfterwards.includes(kind) && [actor, other].includes(seat));
    this.skipped.value = after && frames.length > 0 ? { before, after, missed: true, events } : undefined;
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

  #isOnTheClock(): boolean {
    return this.#holds(this.connection.deadline.peek()?.seat);
  }

  #staging(): Cue["staging"] {
    // A puzzle may be tried many times, and nobody wants the same cutscene in each.
    if (speed.peek() === "instant" || this.connection.table.peek()?.scenario?.task) return "none";
    return this.#isOnTheClock() ? "aside" : "full";
  }

  /** Nobody is watching a hidden tab, and watching must not use up the viewer's clock. */
  #othersPace(): number {
    if (document.hidden) return paces.instant;
    return Math.min(paces[speed.peek()], this.#isOnTheClock() ? paces.fast : paces.slow);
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
      const view = this.scene.peek()?.view;
      if (keepResults && view && this.#isOwnTurn()) this.overlay.showResult(choreograph(frame, view));
      this.#commit(frame);
    }
  }

  #frame(): Frame | undefined {
    return this.#game?.frames[this.#next];
  }

  /** The next frame to animate, once those that are to take no time have been summed up. */
  #cue(): Cue | undefined {
    if (this.#isPaused && speed.peek() !== "instant") return undefined;
    // Drafted armies go down together, since nobody chooses between one and the next.
    if (this.connection.table.peek()?.draftArmies)
      this.#commitWhile(() => this.scene.peek()?.view.status.step === "deploy");
    if (this.#frame() && !this.#isOwnTurn() && this.#othersPace() === paces.instant) {
      this.#animator.stop();
      this.#summarise(false, () => this.#commitWhile(() => !this.#isOwnTurn()));
    }
    const view = this.scene.peek()?.view;
    if (!this.#game || !this.#frame() || !view) return undefined;
    const cue = { frames: framesShownTogether(this.#game.frames, this.#next, view), view, staging: this.#staging() };
    if (!this.#isOwnTurn()) return { ...cue, pace: this.#othersPace() };
    return { ...cue, pace: 1, isUnheld: ({ sound }) => reducedMotion.peek() || sound === "place" };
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
    if (this.#frame()) return;
    const [scene, game] = [this.scene.peek(), this.#game];
    if (scene && game) this.scene.value = { ...scene, position: game.position, hands: game.hands, legal: game.legal };
    this.behind.value = false;
  }
}
