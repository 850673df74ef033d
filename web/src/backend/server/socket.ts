import { batch, signal } from "@preact/signals";
import type { Message, Reply, Update } from "../../wire.gen";
import { connectionCount, Refusal, unreachable } from "../refusal";
import type { Channel, ChannelState, Request, TableListener } from "../types";
import { tableUrl } from "./urls";

/** Close codes after which trying again would not help. */
const finalCodes = [4404, 4429, 4500];
const firstRetryMs = 250;
const longestRetryMs = 4000;
const pingMs = 10_000;

/** A WebSocket that pairs replies with requests, and reconnects until it is closed. It knows nothing of games. */
export class SocketChannel implements Channel {
  readonly state = signal<ChannelState>("connecting");
  readonly closeReason = signal("");

  #socket?: WebSocket;
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = firstRetryMs;
  #lastId = 0;
  #pingUnanswered = false;
  readonly #heartbeat = setInterval(() => this.#ping(), pingMs);
  readonly #awaited = new Map<number, { resolve: (reply: Reply) => void; reject: (refusal: Refusal) => void }>();
  readonly #lifetime = new AbortController();

  constructor(
    private readonly key: string,
    private readonly listener: TableListener,
  ) {
    this.#open();
    const { signal } = this.#lifetime;
    addEventListener("online", () => this.#reopen(), { signal });
    document.addEventListener("visibilitychange", () => this.state.peek() === "reconnecting" && this.#reopen(), {
      signal,
    });
  }

  request(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.state.peek() !== "open") return reject(unreachable());
      const id = ++this.#lastId;
      this.#awaited.set(id, { resolve, reject });
      this.#socket?.send(JSON.stringify({ id, ...request }));
    });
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
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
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
    else this.#socket?.send(JSON.stringify({ id: ++this.#lastId }));
    this.#pingUnanswered = true;
  }

  #reopen(): void {
    this.#drop("reconnecting");
    this.#open();
  }

  /** A request left unanswered is not sent again: the next socket's first update shows whether it was applied. */
  #drop(state: "reconnecting" | "closed"): void {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.state.value = state;
    for (const { reject } of this.#awaited.values()) reject(unreachable());
    this.#awaited.clear();
  }

  #receive({ update, reply }: Message): void {
    this.#pingUnanswered = false;
    if (update) batch(() => this.#take(update));
    if (!reply) return;
    const awaited = this.#awaited.get(reply.id);
    this.#awaited.delete(reply.id);
    if (reply.error) awaited?.reject(new Refusal(reply.error));
    else awaited?.resolve(reply);
  }

  #take(update: Update): void {
    if (this.state.peek() !== "open") connectionCount.value++;
    this.state.value = "open";
    this.#retryMs = firstRetryMs;
    this.listener.onUpdate(update);
  }
}
