import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Scene } from "../../playback/playback";
import type { Seat, You } from "../../wire.gen";

/** Names the turn on screen. */
export const turnOf = (scene?: Scene) => `${scene?.view.status.round} ${scene?.view.status.mover}`;

/**
 * Who is looking at this device. Where several people have played on it, that is nobody until one of them takes it:
 * those who are out or have resigned are still in the room.
 */
export class Device {
  /** Who has taken the device, and for which turn. `turn` is absent when he is the only one here who is still in. */
  readonly #taken = signal<{ seat: Seat; turn?: string } | undefined>(undefined);

  /** The turn in which it was last taken. */
  lastTurn?: string;

  readonly isShared = computed(() => {
    const { seats = [], resigned = [] } = this.you.value ?? {};
    return seats.length + resigned.length > 1;
  });

  readonly #stillIn = computed(() => {
    const players = this.scene.value?.view.players ?? [];
    return this.you.value?.seats.filter((seat) => players.some((player) => player.seat === seat && !player.out)) ?? [];
  });

  /** The seat whose secrets may be shown now. */
  readonly holder = computed(() => {
    if (!this.isShared.value) return this.#stillIn.value[0];
    const taken = this.#taken.value;
    if (!taken || this.#isWantedByAnother(taken.seat)) return undefined;
    const isCurrent = taken.turn === undefined || taken.turn === turnOf(this.scene.value);
    return isCurrent && this.#stillIn.value.includes(taken.seat) ? taken.seat : undefined;
  });

  /** Stops the effect that releases the device when another seat here must answer a salvo or fire a doomsday. */
  readonly stop: () => void;

  constructor(
    private readonly you: ReadonlySignal<You | undefined>,
    private readonly scene: ReadonlySignal<Scene | undefined>,
  ) {
    this.stop = effect(() => {
      const taken = this.#taken.value;
      if (taken && this.#isWantedByAnother(taken.seat)) this.#taken.value = undefined;
    });
  }

  take(seat: Seat): void {
    this.lastTurn = turnOf(this.scene.value);
    this.#taken.value = { seat, turn: this.#stillIn.value.length > 1 ? this.lastTurn : undefined };
  }

  #isWantedByAnother(seat: Seat): boolean {
    const asked = this.scene.value?.legal?.seat;
    return asked !== undefined && asked !== seat;
  }
}
