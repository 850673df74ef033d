import { signal } from "@preact/signals";
import type { Reply } from "../../wire.gen";
import { Conversation } from "../conversation";
import { unreachable } from "../refusal";
import type { Channel, Request, TableListener } from "../types";
import { tableUrl } from "./urls";

/** Close codes after which trying again would not help. */
const finalCodes = [4404, 4429, 4500];
const firstRetryMs = 250;
const longestRetryMs = 4000;
const pingMs = 10_000;

/** A WebSocket that reconnects until it is closed. It knows nothing of games. */
export class SocketChannel implements Channel {
  readonly closeReason = signal("");

  #socket?: WebSocket;
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = firstRetryMs;
  #pingUnanswered = false;
  readonly #heartbeat = setInterval(() => this.#ping(), pingMs);
  readonly #conversation: Conversation;
  readonly #lifetime = new AbortController();

  constructor(
    private readonly key: string,
    private readonly listener: TableListener,
  ) {
    this.#conversation = new Conversation(listener, (text) => this.#socket?.send(text), unreachable);
    this.#open();
    const { signal } = this.#lifetime;
    addEventListener("online", () => this.#reopen(), { signal });
    document.addEventListener("visibilitychange", () => this.state.peek() === "reconnecting" && this.#reopen(), {
      signal,
    });
  }

  get state() {
    return this.#conversation.state;
  }

  request(request: Request): Promise<Reply> {
    return this.#conversation.request(request);
  }

  close(): void {
    this.#lifetime.abort();
    clearInterval(this.#heartbeat);
    this.#drop("closed");
  }

  #url(): URL {
    const url = new URL(`${tableUrl(this.key)}/socket`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const since = this.listener.position();
    if (since !== undefined) url.searchParams.set("since", String(since));
    return url;
  }

  #open(): void {
    this.#socket = new WebSocket(this.#url());
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = ({ code, reason }) => {
      if (finalCodes.includes(code)) {
        this.closeReason.value = reason;
        return this.close();
      }
      this.#drop("reconnecting");
      this.#retry = setTimeout(() => this.#open(), this.#retryMs * (1 + Math.random() / 2));
      this.#retryMs = Math.min(longestRetryMs, this.#retryMs * 2);
    };
  }

  /** A phone that wakes or changes network may hold a socket that is dead without having closed. */
  #ping(): void {
    if (this.state.peek() !== "open") return;
    if (this.#pingUnanswered) this.#reopen();
    else this.request({}).catch(() => {});
    this.#pingUnanswered = true;
  }

  #reopen(): void {
    this.#drop("reconnecting");
    this.#open();
  }

  #drop(state: "reconnecting" | "closed"): void {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#conversation.drop(state);
  }

  #receive(text: string): void {
    this.#pingUnanswered = false;
    this.#retryMs = firstRetryMs;
    this.#conversation.receive(text);
  }
}
