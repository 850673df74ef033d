import { backend, type Channel, type Request } from "../backend";
import type { Reply } from "../wire.gen";
import { Device } from "./device";

/** One table, live: a channel, and a signal for each part of what the device's holder may know of it. */
export class Connection {
  readonly device = new Device();
  readonly #channel: Channel;
  #position?: number;

  readonly table = this.device.table;
  readonly you = this.device.you;
  readonly game = this.device.game;
  /** `endsAt` is on the clock of performance.now(). */
  readonly deadline = this.device.deadline;
  readonly talk = this.device.talk;
  readonly pacts = this.device.pacts;
  readonly attitudes = this.device.attitudes;

  constructor(readonly key: string) {
    this.#channel = backend.openChannel(key, {
      position: () => this.#position,
      onUpdate: (update) => {
        this.device.receive(update, performance.now());
        if (this.table.peek()?.phase !== "lobby") this.#position = update.position;
      },
    });
  }

  /** Names this table and, on a shared device, its holder. Whatever is kept for a player, such as a draft, is kept under it. */
  get holderKey(): string {
    const { isShared, holder } = this.device;
    return isShared.value ? `${this.key} ${holder.value ?? "nobody"}` : this.key;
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
