import { signal } from "@preact/signals";
import type { Effect } from "../map/model";
import { reducedMotion } from "../ui/media";
import type { Frame, GameEvent, Territory, View } from "../wire.gen";
import type { Beat } from "./choreography";
import { playSound } from "./sound";

/** Effects that have ended draw nothing; this many of the latest are kept. */
const effectsKept = 40;

/** What is seen and heard over the game while a frame is animated. None of it is the game's state. */
export class Overlay {
  readonly effects = signal<Effect[]>([]);
  /** Territories as they stand part-way through the frame; absent between frames. */
  readonly interim = signal<Record<string, Territory> | undefined>(undefined);
  readonly roll = signal<GameEvent | undefined>(undefined);
  readonly headline = signal<GameEvent | undefined>(undefined);
  readonly focus = signal<string[]>([]);
  #lastKey = 0;

  show(
    { visuals = [], sound, roll, headline, losses = {}, settle = [], focus }: Beat,
    frame: Frame,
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
      const territory = frame.change.territories?.[id];
      if (territory) interim[id] = territory;
    }
    this.interim.value = interim;

    if (reducedMotion.peek() || visuals.length === 0) return;
    const added = visuals.map((visual) => ({
      ...visual,
      key: ++this.#lastKey,
      delay: visual.delay * pace,
      duration: visual.duration * pace,
    }));
    this.effects.value = [...this.effects.peek(), ...added].slice(-effectsKept);
  }

  /** Shows only the dice and the headline that the beats would have ended on. */
  showResult(beats: Beat[]): void {
    for (const { roll, headline } of beats) {
      if (roll) this.roll.value = roll;
      if (headline) this.headline.value = headline;
    }
  }

  endFrame(endsTurn: boolean): void {
    this.interim.value = undefined;
    if (endsTurn) this.roll.value = undefined;
  }

  clear(): void {
    this.effects.value = [];
    this.interim.value = undefined;
  }
}
