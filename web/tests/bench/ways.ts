// The two ways to the app, under one interface that adds up the time for which a client waits.
import type { Page } from "@playwright/test";
import type { Reply, SocketRequest, Update } from "../../src/wire.gen";

const routes = {
  createTable: "POST tables",
  tables: "GET tables",
  record: "GET me/record",
  replayFile: "POST replays",
  analyse: "POST analyses",
  position: "POST positions",
  trial: "POST trials",
  puzzles: "GET puzzles/on/ID",
  openPuzzle: "POST puzzles/ID/attempt",
  realBoard: "POST real-board",
};

interface Wire {
  call(operation: string, route: string, subject: string, body: string): Promise<string>;
  /** Returns the function that sends a request. */
  connect(key: string, hear: (text: string) => void): (request: string) => void;
}

declare global {
  interface Window {
    wire: Wire;
    seated: { send: (request: string) => void; hear: (text: string) => void };
  }
}

/** Runs in the page. */
function wireUp(): void {
  const { engine } = window.tapped ?? {};
  const post = (message: object, hear: (text: string) => void) => {
    const id = String(Math.random());
    engine?.addEventListener("message", ({ data }) => {
      if (data.id === id) hear(data.text ?? JSON.stringify({ error: data.refusal }));
    });
    engine?.postMessage({ id, ...message });
    return id;
  };
  const worker: Wire = {
    call: (operation, _, subject, body) =>
      new Promise((resolve) => post({ call: { operation, subject, body: new TextEncoder().encode(body) } }, resolve)),
    connect(key, hear) {
      const id = post({ connect: { key } }, hear);
      return (ask) => engine?.postMessage({ id, ask });
    },
  };
  const server: Wire = {
    async call(_, route, subject, body) {
      const [method, path] = route.replace("ID", subject).split(" ");
      const headers = { "Content-Type": "application/json" };
      return (await fetch(`/api/v1/${path}`, { method, headers, body: body || undefined })).text();
    },
    connect(key, hear) {
      const socket = new WebSocket(`ws://${location.host}/api/v1/tables/${key}/socket`);
      socket.onmessage = ({ data }) => hear(data);
      return (request) => socket.send(request);
    },
  };
  window.wire = engine ? worker : server;
}

/** Runs in the page. It joins a table or sends a request, and waits for the reply or, with `untilMove`, for the player's next move. */
function converse({ key, request, untilMove }: { key?: string; request?: string; untilMove: boolean }) {
  return new Promise<{ ms: number; update?: Update; reply?: Reply }>((resolve) => {
    const began = performance.now();
    const heard: { update?: Update; reply?: Reply } = {};
    window.seated ??= { send: () => {}, hear: () => {} };
    window.seated.hear = (text) => {
      const { update, reply } = Object.assign(heard, JSON.parse(text)) as typeof heard;
      const mayMove = update?.legal || update?.table?.phase === "finished";
      if (reply?.error || ((key || reply) && (!untilMove || mayMove))) {
        resolve({ ms: performance.now() - began, ...heard });
      }
    };
    if (request) window.seated.send(request);
    else if (key) {
      const seated = { ...window.seated };
      window.seated = seated;
      seated.send = window.wire.connect(key, (text) => seated.hear(text));
    }
  });
}

export class Way {
  /** The time spent waiting since it was last set to 0. */
  ms = 0;
  /** The latest, at the table that was joined last. */
  update?: Update;

  private constructor(readonly page: Page) {}

  /** The page is at the server's home, or at the site's with its engine tapped and started. */
  static async through(page: Page): Promise<Way> {
    await page.evaluate(wireUp);
    return new Way(page);
  }

  async call<T>(operation: keyof typeof routes, query?: object | string, subject = ""): Promise<T> {
    const body = typeof query === "object" ? JSON.stringify(query) : (query ?? "");
    const { ms, text } = await this.page.evaluate(
      async (asked) => {
        const began = performance.now();
        const text = await window.wire.call(...asked);
        return { text, ms: performance.now() - began };
      },
      [operation, routes[operation], subject, body] as [string, string, string, string],
    );
    this.ms += ms;
    const answer = JSON.parse(text);
    if (answer.error) throw new Error(`${operation}: ${answer.error.message}`);
    return answer;
  }

  async join(key: string): Promise<void> {
    await this.#converse({ key, untilMove: true });
  }

  ask(request: Omit<SocketRequest, "id">, untilMove = false): Promise<Reply | undefined> {
    return this.#converse({ request: JSON.stringify({ id: 1, ...request }), untilMove });
  }

  get position(): number {
    return this.update?.position ?? 0;
  }

  /** Makes moves, and waits until the player is to move again. */
  async play(...moves: string[]): Promise<void> {
    await this.ask({ play: { position: this.position, moves } }, true);
  }

  async #converse(talk: Parameters<typeof converse>[0]): Promise<Reply | undefined> {
    const { ms, update, reply } = await this.page.evaluate(converse, talk);
    if (reply?.error) throw new Error(`${talk.request}: ${reply.error.message}`);
    this.ms += ms;
    this.update = update ?? this.update;
    return reply;
  }
}
