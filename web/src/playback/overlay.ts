import { signal } from "@preact/signals";
import { Projector } from "../cutscenes/projector";
import type { Effect } from "../map/model";
import { reducedMotion } from "../ui/media";
import type { GameEvent, Territory, View } from "../wire.gen";
import type { Beat, TimedVisual } from "./beat";
import { playSound } from "./sound";
import type { Passage } from "./volley";

/** Effects that have ended draw nothing; this many from before the latest beat are kept. */
const effectsKept = 60;

/** However fast a game is played back, blasts begin at most twice a second, within WCAG's limit of three flashes (2.3.1). */
const leastBetweenFlashesMs = 500;

/** What is seen and heard over the game while a frame is animated. None of it is the game's state. */
export class Overlay {
  readonly effects = signal<Effect[]>([]);
  /** Territories as they stand part-way through the frame; absent between frames. */
  readonly interim = signal<Record<string, Territory> | undefined>(undefined);
  readonly roll = signal<GameEvent | undefined>(undefined);
  readonly headline = signal<GameEvent | undefined>(undefined);
  readonly focus = signal<string[]>([]);
  readonly overview = signal<string[] | undefined>(undefined);
  readonly projector = new Projector();
  #lastKey = 0;
  #isDazzled = false;

  show(
    { visuals = [], sound, roll, headline, losses = {}, settle = [], focus, overview }: Beat,
    { change }: Passage,
    view: View,
    pace: number,
  ): void {
    if (sound) playSound(sound);
    // The last battle's dice are put away when something else begins.
    if (roll || !this.interim.peek()) this.roll.value = roll;
    if (headline) this.headline.value = headline;
    if (focus) this.focus.value = focus;

    const interim = { ...this.interim.peek() };
    for (const [id, lost] of Object.entries(losses)) {
      const territory = interim[id] ?? view.territories[id];
      if (territory) interim[id] = { ...territory, armies: territory.armies - lost };
    }
    for (const id of settle) {
      const territory = change.territories?.[id];
      if (territory) interim[id] = territory;
    }
    this.interim.value = interim;

    if (reducedMotion.peek()) return;
    if (overview) this.overview.value = overview;
    if (visuals.length === 0) return;
    const added = this.#withinFlashLimit(visuals).map((visual) => ({
      ...visual,
      key: ++this.#lastKey,
      delay: visual.delay * pace,
      duration: visual.duration * pace,
    }));
    this.effects.value = [...this.effects.peek().slice(-effectsKept), ...added];
  }

  #withinFlashLimit(visuals: TimedVisual[]): TimedVisual[] {
    const unlit = visuals.filter(({ kind }) => kind !== "blast");
    if (this.#isDazzled || unlit.length === visuals.length) return unlit;
    this.#isDazzled = true;
    setTimeout(() => {
      this.#isDazzled = false;
    }, leastBetweenFlashesMs);
    return visuals;
  }

  /** Shows only the dice and the headline that the beats would have ended on. */
  showResult(beats: Beat[]): void {
    for (const { roll, headline } of beats) {
      if (roll) this.roll.value = roll;
      if (headline) this.headline.value = headline;
    }
  }

  endFrame(endsTurn: boolean): void {
    this.interim.value = this.overview.value = undefined;
    if (endsTurn) this.roll.value = undefined;
  }

  clear(): void {
    this.effects.value = [];
    this.interim.value = this.overview.value = undefined;
    this.projector.stop();
  }
}
