import { computed, signal } from "@preact/signals";
import { backend, type Channel, type Request } from "../backend";
import type { Reply } from "../wire.gen";
import { emptyState, reduce } from "./reducer";

/** One table, live: a channel whose updates go through the reducer, with a signal for each part of the result. */
export class Connection {
  readonly #state = signal(emptyState);
  readonly #channel: Channel;

  readonly table = computed(() => this.#state.value.table);
  readonly you = computed(() => this.#state.value.you);
  readonly game = computed(() => this.#state.value.game);
  /** `endsAt` is on the clock of performance.now(). */
  readonly deadline = computed(() => this.#state.value.deadline);
  readonly talk = computed(() => this.#state.value.talk);
  readonly pacts = computed(() => this.#state.value.pacts);
  readonly attitudes = computed(() => this.#state.value.attitudes ?? []);

  constructor(readonly key: string) {
    this.#channel = backend.openChannel(key, {
      position: () => this.game.peek()?.position,
      onUpdate: (update) => {
        this.#state.value = reduce(this.#state.peek(), update, performance.now());
      },
    });
  }

  get state() {
    return this.#channel.state;
  }

  get closeReason() {
    return this.#channel.closeReason;
  }

  /** Resolves once the update that the request caused has been taken in. Throws a Refusal. */
  request(request: Request): Promise<Reply> {
    return this.#channel.request(request);
  }

  close(): void {
    this.#channel.close();
  }
}
