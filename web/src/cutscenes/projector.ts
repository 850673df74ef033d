import { signal } from "@preact/signals";
import { playSound } from "../playback/sound";
import { type Cutscene, cutsceneMs } from "./cutscene";

export interface Showing {
  cutscene: Cutscene;
  /** It takes a strip of the map, and leaves the rest to be played on. */
  isAside: boolean;
  key: number;
}

/** A cutscene stays at least this long before the next replaces it, so that it can be read and nothing flashes. */
const leastMs = 1200;

/** So few wait that what is shown is never stale. The oldest are dropped. */
const mostWaiting = 2;

/** Shows cutscenes one at a time, each with its sound. */
export class Projector {
  readonly showing = signal<Showing | undefined>(undefined);
  #waiting: Showing[] = [];
  #mayReplace = true;
  #timer?: ReturnType<typeof setTimeout>;
  #silence?: () => void;
  #lastKey = 0;

  show(cutscene: Cutscene, isAside: boolean): void {
    this.#waiting = [...this.#waiting, { cutscene, isAside, key: ++this.#lastKey }].slice(-mostWaiting);
    if (this.#mayReplace) this.#showNext();
  }

  standAside(): void {
    const showing = this.showing.peek();
    if (showing && !showing.isAside) this.showing.value = { ...showing, isAside: true };
    for (const waiting of this.#waiting) waiting.isAside = true;
  }

  /** Ends what is showing, with its sound, and all that waits. */
  stop(): void {
    if (this.showing.peek()) this.#silence?.();
    this.#waiting = [];
    this.#showNext();
  }

  #showNext(): void {
    clearTimeout(this.#timer);
    const next = this.#waiting.shift();
    this.showing.value = next;
    this.#mayReplace = !next;
    if (!next) return;
    this.#silence = playSound(next.cutscene.kind);
    this.#timer = setTimeout(() => {
      this.#mayReplace = true;
      if (this.#waiting.length > 0) this.#showNext();
      else this.#timer = setTimeout(() => this.#showNext(), cutsceneMs - leastMs);
    }, leastMs);
  }
}
