import { batch, signal } from "@preact/signals";
import type { Message, Reply } from "../wire.gen";
import { connectionCount, Refusal } from "./refusal";
import type { ChannelState, Request, TableListener } from "./types";

/** What every channel does, whatever carries its messages: it hands on updates, and pairs replies with requests. */
export class Conversation {
  readonly state = signal<ChannelState>("connecting");

  #lastId = 0;
  readonly #awaited = new Map<number, { resolve: (reply: Reply) => void; reject: (refusal: Refusal) => void }>();

  /** `cutOff` makes the refusal of a request that cannot be sent, or whose reply will never come. */
  constructor(
    private readonly listener: TableListener,
    private readonly send: (text: string) => void,
    private readonly cutOff: () => Refusal,
  ) {}

  request(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.state.peek() !== "open") return reject(this.cutOff());
      const id = ++this.#lastId;
      this.#awaited.set(id, { resolve, reject });
      this.send(JSON.stringify({ id, ...request }));
    });
  }

  receive(text: string): void {
    const { update, reply }: Message = JSON.parse(text);
    if (update) {
      batch(() => {
        if (this.state.peek() !== "open") connectionCount.value++;
        this.state.value = "open";
        this.listener.onUpdate(update);
      });
    }
    if (!reply) return;
    const awaited = this.#awaited.get(reply.id);
    this.#awaited.delete(reply.id);
    if (reply.error) awaited?.reject(new Refusal(reply.error));
    else awaited?.resolve(reply);
  }

  /** A request left unanswered is not sent again: the next connection's first update shows whether it was applied. */
  drop(state: "reconnecting" | "closed"): void {
    this.state.value = state;
    for (const { reject } of this.#awaited.values()) reject(this.cutOff());
    this.#awaited.clear();
  }
}
