import { batch, signal } from "@preact/signals";
import type {
  Frame,
  Legal,
  Line,
  Message,
  Pact,
  Reply,
  Seat,
  SocketRequest,
  Table,
  Update,
  View,
  You,
} from "../wire.gen";
import { Refusal, tableUrl, unreachable } from "./api";

/** The game as the server last told it. What is on screen may be behind: see play/playback.ts. */
export interface Game {
  /** The view before `frames`. It is another object after each reconnection. */
  start: View;
  frames: Frame[];
  /** Frames after this position were missed before the socket opened. */
  seen: number;
  position: number;
  hands: Partial<Record<Seat, string[]>>;
  legal?: Legal;
}

/** Close codes after which trying again would not help. */
const finalCodes = [4404, 4429, 4500];
const firstRetryMs = 250;
const longestRetryMs = 4000;
const pingMs = 10_000;

/** One table's WebSocket, as signals. It reconnects until it is closed. */
export class Connection {
  readonly state = signal<"connecting" | "open" | "reconnecting" | "closed">("connecting");
  /** Why the server closed the socket for good. */
  readonly closeReason = signal("");
  readonly table = signal<Table | undefined>(undefined);
  readonly you = signal<You | undefined>(undefined);
  readonly game = signal<Game | undefined>(undefined);
  /** `endsAt` is on the clock of performance.now(). */
  readonly deadline = signal<{ seat: Seat; endsAt: number } | undefined>(undefined);
  readonly talk = signal<Line[]>([]);
  readonly pacts = signal<Pact[]>([]);

  #socket?: WebSocket;
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = firstRetryMs;
  #lastId = 0;
  #pingUnanswered = false;
  readonly #heartbeat = setInterval(() => this.#ping(), pingMs);
  readonly #awaited = new Map<number, { resolve: (reply: Reply) => void; reject: (refusal: Refusal) => void }>();
  readonly #lifetime = new AbortController();

  constructor(readonly key: string) {
    this.#open();
    const { signal } = this.#lifetime;
    addEventListener("online", () => this.#reopen(), { signal });
    document.addEventListener("visibilitychange", () => this.state.peek() === "reconnecting" && this.#reopen(), {
      signal,
    });
  }

  /** Resolves once the update that the request caused has been taken in. Throws a Refusal. */
  request(request: Omit<SocketRequest, "id">): Promise<Reply> {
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

  #open(): void {
    const url = new URL(`${tableUrl(this.key)}/socket`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const since = this.game.peek()?.position;
    if (since !== undefined) url.searchParams.set("since", String(since));
    this.#socket = new WebSocket(url);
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
    const { reset, table, you, deadline, talk = [], pacts = [] } = update;
    this.state.value = "open";
    this.#retryMs = firstRetryMs;
    if (table) this.table.value = table;
    if (you) this.you.value = you;
    this.game.value = nextGame(reset ? undefined : this.game.peek(), update);
    this.deadline.value = deadline && { seat: deadline.seat, endsAt: performance.now() + deadline.remainingMs };
    if (reset || talk.length > 0) this.talk.value = reset ? talk : [...this.talk.peek(), ...talk];
    if (reset || pacts.length > 0) {
      const known = reset ? [] : this.pacts.peek();
      this.pacts.value = [...new Map([...known, ...pacts].map((pact) => [pact.id, pact])).values()];
    }
  }
}

function nextGame(
  game: Game | undefined,
  { view, seen = 0, frames = [], position, hands, legal }: Update,
): Game | undefined {
  if (view) return { start: view, frames, seen, position, hands: hands ?? {}, legal };
  return game && { ...game, frames: game.frames.concat(frames), position, hands: hands ?? game.hands, legal };
}
