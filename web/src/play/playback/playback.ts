import { batch, effect, signal, untracked } from "@preact/signals";
import { applyChange } from "../../net/change";
import type { Connection, Game } from "../../net/connection";
import { reducedMotion } from "../../ui/media";
import { preference } from "../../ui/preference";
import type { Frame, Legal, Seat, View } from "../../wire.gen";
import { type Beat, choreograph } from "./choreography";
import { type LogLine, logLines } from "./log";
import { Spectacle } from "./spectacle";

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
  readonly spectacle = new Spectacle();

  #game?: Game;
  /** The index of the frame being told, and its beats that are still to come. */
  #next = 0;
  #beats?: Beat[];
  #timer?: ReturnType<typeof setTimeout>;
  readonly #unsubscribe: () => void;

  constructor(readonly connection: Connection) {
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
    if (this.#timer && mayHurry()) this.#rush(mayHurry);
  }

  stop(): void {
    this.#unsubscribe();
    clearTimeout(this.#timer);
  }

  #take(game: Game): void {
    const isReset = game.start !== this.#game?.start;
    this.#game = game;
    if (isReset) this.#restart(game);
    if (!this.#timer) this.#advance();
    this.behind.value = this.#next < game.frames.length;
  }

  /** History and set-up appear at once. Only a new game's first turns are played back; other missed ones are summed up. */
  #restart({ start, seen, hands, frames, position }: Game): void {
    this.#interrupt();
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
    this.spectacle.headline.value = undefined;
    const before = this.skipped.peek()?.before ?? this.scene.peek()?.view;
    const from = this.#next;
    jump();
    const after = this.scene.peek()?.view;
    if (before && after && before.status.round > 0 && this.#next > from) this.skipped.value = { before, after, missed };
  }

  #interrupt(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#beats = undefined;
    this.spectacle.clear();
  }

  #rush(goOn: () => boolean): void {
    batch(() => {
      this.#interrupt();
      this.#commitWhile(goOn, true);
      this.#advance();
    });
  }

  #commitWhile(goOn: (frame: Frame) => boolean, keepResults = false): void {
    for (let frame = this.#frame(); frame && goOn(frame); frame = this.#frame()) {
      if (keepResults && this.#isOwnTurn()) this.spectacle.showResult(choreograph(frame));
      this.#commit(frame);
    }
  }

  #frame(): Frame | undefined {
    return this.#game?.frames[this.#next];
  }

  /** Shows beats until one asks for a wait, or none is left. */
  #advance(): void {
    this.#timer = undefined;
    for (let frame = this.#frame(); frame; frame = this.#frame()) {
      const own = this.#isOwnTurn();
      const pace = own ? 1 : this.#othersPace();
      if (pace === 0) {
        this.#interrupt();
        this.#summarise(false, () => this.#commitWhile(() => !this.#isOwnTurn()));
        continue;
      }
      this.#beats ??= choreograph(frame, this.scene.peek()?.view.status.salvo);
      const beat = this.#beats.shift();
      if (!beat) {
        this.#commit(frame);
        continue;
      }
      this.spectacle.show(beat, frame, this.scene.peek()?.view, pace);
      const hold = own && (reducedMotion.peek() || beat.sound === "place") ? 0 : beat.hold * pace;
      if (hold === 0) continue;
      this.#timer = setTimeout(() => batch(() => this.#advance()), hold);
      return;
    }
    this.#catchUp();
  }

  #commit(frame: Frame): void {
    const scene = this.scene.peek();
    if (!scene) return;
    const view = applyChange(scene.view, frame.change);
    this.scene.value = { view, position: frame.position, hands: this.#handsAt(view, scene) };
    this.log.value = [...this.log.peek(), ...logLines(frame)].slice(-longestLog);
    if (this.#holds(frame.seat)) this.skipped.value = undefined;
    this.spectacle.endFrame(view.status.mover !== scene.view.status.mover);
    this.#beats = undefined;
    this.#next++;
  }

  /** The server tells only the latest hands: they show once the number of cards on screen agrees. */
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
