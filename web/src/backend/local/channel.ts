import { signal } from "@preact/signals";
import type { Reply } from "../../wire.gen";
import { Conversation } from "../conversation";
import type { Channel, Request, TableListener } from "../types";
import { interrupted } from "./calls";
import { type Link, newId } from "./link";
import type { Answer } from "./messages";

const retryMs = 1000;

/** A connection to a table in the engine. It connects again whenever the engine is replaced. */
export class EngineChannel implements Channel {
  readonly closeReason = signal("");

  /** The id of the connection, while there is one. */
  #id?: string;
  #retry?: ReturnType<typeof setTimeout>;
  readonly #conversation: Conversation;
  readonly #unsubscribe: () => void;
  readonly #lifetime = new AbortController();

  constructor(
    private readonly link: Link,
    private readonly key: string,
    private readonly listener: TableListener,
  ) {
    this.#conversation = new Conversation(listener, (ask) => this.#id && link.post({ id: this.#id, ask }), interrupted);
    let isFirst = true;
    this.#unsubscribe = link.run.subscribe(() => {
      if (link.failure.peek() && !isFirst) this.#refuse(link.failure.peek());
      else this.#connect();
    });
    isFirst = false;
    // An engine in another tab would otherwise go on telling a page that has gone.
    const { signal } = this.#lifetime;
    addEventListener("pagehide", () => this.#disconnect(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#connect(), { signal });
    void link.reach();
  }

  get state() {
    return this.#conversation.state;
  }

  request(request: Request): Promise<Reply> {
    return this.#conversation.request(request);
  }

  close(): void {
    this.#lifetime.abort();
    this.#unsubscribe();
    this.#disconnect();
    this.#conversation.drop("closed");
  }

  #connect(): void {
    this.#disconnect();
    if (!this.link.run.peek()) return;
    this.#id = newId();
    this.link.listeners.set(this.#id, (answer) => this.#receive(answer));
    this.link.post({ id: this.#id, connect: { key: this.key, since: this.listener.position() } });
  }

  #disconnect(): void {
    clearTimeout(this.#retry);
    if (!this.#id) return;
    this.link.listeners.delete(this.#id);
    this.link.post({ id: this.#id, close: true });
    this.#id = undefined;
    if (this.state.peek() === "open") this.#conversation.drop("reconnecting");
  }

  #receive(answer: Answer): void {
    if ("text" in answer) this.#conversation.receive(answer.text);
    // An import shuts every table for a moment.
    else if (answer.refusal.code === "conflict") {
      this.#disconnect();
      this.#retry = setTimeout(() => this.#connect(), retryMs);
    } else this.#refuse(answer.refusal.message);
  }

  #refuse(why: string): void {
    this.closeReason.value = why;
    this.close();
  }
}
