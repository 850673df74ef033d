import { batch, computed, signal } from "@preact/signals";
import type { Seat, Update, View } from "../wire.gen";
import { applyChange, turnOf } from "./change";
import { emptyState, reduce } from "./reducer";
import { gameFor, hears, isRegarded, knowsOf, type Onlooker, sharesEyes, youFor } from "./secrets";

/** What decides whether a holder keeps the device through an update. */
interface Moment {
  view?: View;
  asked?: Seat;
  stillIn: Seat[];
  isFinished: boolean;
}

/**
 * The one place that knows which seat holds this device, or that nobody does. It keeps all that the server has sent to
 * itself, and hands on only what the holder may see. A lone player always holds it.
 */
export class Device {
  readonly #told = signal(emptyState);
  /** The game after the last move that was sent. What is on screen may be behind. */
  readonly #view = signal<View | undefined>(undefined);
  readonly #taken = signal<Seat | undefined>(undefined);
  /** The seat that the last holder has passed it to, until somebody takes it. */
  readonly #passedTo = signal<Seat | undefined>(undefined);
  /** For each seat that has given it up: in which turn, and the time of the last line that had been said. */
  readonly #left = new Map<Seat, { turn: string; heardUntil: number }>();
  /** The time of the last line that had been said when the page opened. */
  #openedAfter?: number;

  // These stay the same objects until an update changes them.
  readonly #you = computed(() => this.#told.value.you);
  readonly #game = computed(() => this.#told.value.game);
  readonly #talk = computed(() => this.#told.value.talk);
  readonly #pacts = computed(() => this.#told.value.pacts);
  readonly #attitudes = computed(() => this.#told.value.attitudes ?? []);

  /** Those who are out, or have resigned, are still in the room. */
  readonly #people = computed(() => [...(this.#you.value?.seats ?? []), ...(this.#you.value?.resigned ?? [])]);

  readonly table = computed(() => this.#told.value.table);
  readonly deadline = computed(() => this.#told.value.deadline);

  /** Whether several people play on it. A lobby has no secrets yet. */
  readonly isShared = computed(() => this.#people.value.length > 1 && this.#game.value !== undefined);

  readonly holder = computed(() => (this.isShared.value ? this.#taken.value : this.#people.value[0]));

  /** The seat of this device's that the game waits for, and at which step. */
  readonly asked = computed(() => this.#game.value?.legal?.seat);
  readonly askedStep = computed(() => this.#game.value?.legal?.step);

  /** The seats that can take it now. In fog they are those of the side whose map has been sent. */
  readonly takers = computed(() => {
    const [you, rules] = [this.#you.value, this.table.value?.rules ?? {}];
    if (!you || !this.isShared.value) return [];
    if (!you.eyes || !this.#view.value?.status.fog) return this.#people.value;
    return you.seats.filter((seat) => sharesEyes(rules, you, seat));
  });

  /** Whether even the map is a secret from somebody in the room, and nobody has taken the device (V2). */
  readonly isCovered = computed(
    () => this.isShared.value && !this.holder.value && this.takers.value.length < this.#people.value.length,
  );

  /** The seat that has to take it before play goes on here. */
  readonly wanted = computed(() => {
    const { asked, holder } = this;
    if (this.isCovered.value) return this.#passedTo.value ?? asked.value ?? this.#you.value?.eyes;
    return this.#passedTo.value ?? (asked.value === holder.value || this.game.value?.legal ? undefined : asked.value);
  });

  /** It is absent while there is nothing to hide. */
  readonly #onlooker = computed((): Onlooker | undefined => {
    if (!this.isShared.value) return undefined;
    const seat = this.holder.value;
    const hasResigned = this.#you.value?.resigned?.some((each) => each === seat) ?? false;
    return { seat, hasResigned, rules: this.table.value?.rules ?? {} };
  });

  readonly you = computed(() => {
    const [onlooker, you] = [this.#onlooker.value, this.#you.value];
    return onlooker && you ? youFor(onlooker, you) : you;
  });

  readonly game = computed(() => {
    const [onlooker, game] = [this.#onlooker.value, this.#game.value];
    if (!onlooker || !game) return game;
    return this.isCovered.value ? undefined : gameFor(onlooker, game);
  });

  readonly talk = computed(() => this.#sift(this.#talk.value, hears));
  readonly pacts = computed(() => this.#sift(this.#pacts.value, knowsOf));
  readonly attitudes = computed(() => this.#sift(this.#attitudes.value, isRegarded));

  /** Takes in an update, which came at `now`. No screen sees it before the holder has been settled. */
  receive(update: Update, now: number): void {
    batch(() => {
      const [before, heardUntil] = [this.#moment(), this.#lastLineAt()];
      this.#told.value = reduce(this.#told.peek(), update, now);
      const start = update.view ?? (update.reset ? undefined : before.view);
      this.#view.value = start && (update.frames ?? []).reduce((view, { change }) => applyChange(view, change), start);
      this.#openedAfter ??= this.#lastLineAt();
      const after = this.#moment();
      if (after.asked !== before.asked || after.stillIn.length !== before.stillIn.length)
        this.#passedTo.value = undefined;
      if (this.#mustGiveUp(before, after)) this.#release(before.view, heardUntil);
    });
  }

  /** Shows a seat its secrets. It is called when its player says that he has the device. */
  take(seat: Seat): void {
    if (!this.takers.peek().includes(seat)) return;
    batch(() => {
      this.pass(undefined);
      this.#taken.value = seat;
    });
  }

  /** Hides the holder's secrets, so that he can hand the device to another. */
  pass(to: Seat | undefined): void {
    batch(() => {
      this.#release(this.#view.peek(), this.#lastLineAt());
      this.#passedTo.value = to;
    });
  }

  /** Whether a seat has had the device already in this turn. */
  hasHadIt(seat: Seat): boolean {
    return this.#left.get(seat)?.turn === turnOf(this.#view.value);
  }

  /** The lines that were said while the holder of a shared device did not have it. */
  missedLines() {
    const seat = this.#taken.peek();
    if (!seat) return [];
    const heardUntil = this.#left.get(seat)?.heardUntil ?? this.#openedAfter ?? 0;
    return this.talk.peek().filter(({ at }) => at > heardUntil);
  }

  #sift<T>(all: T[], isFor: (onlooker: Onlooker, item: T) => boolean): T[] {
    const onlooker = this.#onlooker.value;
    return onlooker ? all.filter((item) => isFor(onlooker, item)) : all;
  }

  #lastLineAt(): number {
    return this.#talk.peek().at(-1)?.at ?? 0;
  }

  #moment(): Moment {
    const view = this.#view.peek();
    const isIn = (seat: Seat) => view?.players.some((player) => player.seat === seat && !player.out);
    const stillIn = this.#you.peek()?.seats.filter(isIn) ?? [];
    return { view, asked: this.asked.peek(), stillIn, isFinished: this.table.peek()?.phase === "finished" };
  }

  /** Whether an update has brought a moment at which the device is likely to change hands. */
  #mustGiveUp(before: Moment, after: Moment): boolean {
    const seat = this.#taken.peek();
    if (!seat) return false;
    const anotherIsAsked = after.asked !== undefined && after.asked !== seat && after.asked !== before.asked;
    const hisTurnEnded = before.view?.status.mover === seat && turnOf(before.view) !== turnOf(after.view);
    const hasLeft = before.stillIn.includes(seat) && !after.stillIn.includes(seat);
    return (
      anotherIsAsked ||
      hasLeft ||
      (hisTurnEnded && after.stillIn.length > 1) ||
      after.isFinished !== before.isFinished ||
      !this.takers.peek().includes(seat)
    );
  }

  #release(view: View | undefined, heardUntil: number): void {
    const seat = this.#taken.peek();
    if (seat) this.#left.set(seat, { turn: turnOf(view), heardUntil });
    this.#taken.value = undefined;
  }
}
