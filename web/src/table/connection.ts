import { computed, signal } from "@preact/signals";
import { tableUrl } from "../backend/api";
import { type Request, Transport } from "../backend/transport";
import type { Reply } from "../wire.gen";
import { emptyState, reduce } from "./reducer";

/** One table, live: a transport whose updates go through the reducer, with a signal for each part of the result. */
export class Connection {
  readonly #told = signal(emptyState);
  readonly #transport: Transport;

  readonly table = computed(() => this.#told.value.table);
  readonly you = computed(() => this.#told.value.you);
  readonly game = computed(() => this.#told.value.game);
  /** `endsAt` is on the clock of performance.now(). */
  readonly deadline = computed(() => this.#told.value.deadline);
  readonly talk = computed(() => this.#told.value.talk);
  readonly pacts = computed(() => this.#told.value.pacts);
  readonly attitudes = computed(() => this.#told.value.attitudes ?? []);

  constructor(readonly key: string) {
    this.#transport = new Transport(
      () => this.#url(),
      (update) => {
        this.#told.value = reduce(this.#told.peek(), update, performance.now());
      },
    );
  }

  get state() {
    return this.#transport.state;
  }

  get closeReason() {
    return this.#transport.closeReason;
  }

  /** Resolves once the update that the request caused has been taken in. Throws a Refusal. */
  request(request: Request): Promise<Reply> {
    return this.#transport.request(request);
  }

  close(): void {
    this.#transport.close();
  }

  #url(): URL {
    const url = new URL(`${tableUrl(this.key)}/socket`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const since = this.game.peek()?.position;
    if (since !== undefined) url.searchParams.set("since", String(since));
    return url;
  }
}
