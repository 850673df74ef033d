import { expect, type Page } from "@playwright/test";
import type { Answer, ToEngine } from "../../src/backend/local/messages";
import type { Created, NewTable } from "../../src/wire.gen";

/** A test's way past the screen to the page's backend, to prepare a game and to know what was made of a move. */
export interface Tap {
  /** Opens a table, and returns its key. */
  create(table: NewTable): Promise<string>;
  /** Makes moves at the table that the page is at. */
  send(moves: string[], position: number): Promise<void>;
  /** The answer of a read-only operation. */
  ask<T>(operation: keyof typeof routes, key?: string): Promise<T>;
}

const routes = { maps: "maps", table: "tables/KEY", stats: "tables/KEY/stats" };

const requestsFor = (moves: string[], start: number) =>
  moves.map((move, i) => JSON.stringify({ id: 1_000_000 + i, play: { position: start + i, moves: [move] } }));

export function tapServer(page: Page, onMessage: (text: string) => void): Tap {
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => onMessage(String(payload))));
  return {
    async create(table) {
      const response = await page.request.post("/api/v1/tables", { data: table });
      expect(response.status(), await response.text()).toBe(201);
      return ((await response.json()) as Created).key;
    },
    send: (moves, position) =>
      page.evaluate(
        async (requests) => {
          const socket = new WebSocket(`ws://${location.host}/api/v1/tables/${location.pathname.split("/")[2]}/socket`);
          await new Promise((opened) => socket.addEventListener("open", opened));
          let unanswered = requests.length;
          socket.onmessage = ({ data }) => JSON.parse(data).reply && --unanswered === 0 && socket.close();
          for (const request of requests) socket.send(request);
        },
        requestsFor(moves, position),
      ),
    ask: async (operation, key = "") =>
      (await page.request.get(`/api/v1/${routes[operation].replace("KEY", key)}`)).json(),
  };
}

declare global {
  interface Window {
    /** The engine, once it has started in this tab, and the id of the tab's latest connection. */
    tapped: { engine?: Worker; connection?: string };
    onTapped(text: string): void;
  }
}

/** Runs in the page, before its own scripts. It listens to the engine, whichever tab that is in. */
function listen(): void {
  window.tapped = {};
  const ofOtherTabs = new Set<string>();
  const posted = ({ id, ...request }: ToEngine) => {
    if ("connect" in request && !ofOtherTabs.has(id)) window.tapped.connection = id;
  };
  const heard = (answer?: Answer) => {
    if (answer && "text" in answer && answer.id === window.tapped.connection) window.onTapped(answer.text);
  };
  window.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.started) window.tapped.engine = this;
        heard(data);
      });
    }
    override postMessage(message: ToEngine) {
      posted(message);
      super.postMessage(message);
    }
  };
  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name: string) {
      super(name);
      this.addEventListener("message", ({ data }) => {
        if (data.request) ofOtherTabs.add(data.request.id);
        heard(data.message);
      });
    }
    override postMessage(talk: { request?: ToEngine }) {
      if (talk.request) posted(talk.request);
      super.postMessage(talk);
    }
  };
}

/** Asks the engine that runs in a page. */
export async function callEngine<T>(page: Page, operation: string, subject = "", body = ""): Promise<T> {
  await page.waitForFunction(() => window.tapped.engine);
  const answer = await page.evaluate(
    ({ operation, subject, body }) =>
      new Promise<Answer>((resolve) => {
        const id = String(Math.random());
        window.tapped.engine?.addEventListener("message", ({ data }) => data.id === id && resolve(data));
        window.tapped.engine?.postMessage({ id, call: { operation, subject, body: new TextEncoder().encode(body) } });
      }),
    { operation, subject, body },
  );
  if ("refusal" in answer) throw new Error(answer.refusal.message);
  return JSON.parse(answer.text);
}

export async function tapEngine(page: Page, onMessage: (text: string) => void): Promise<Tap> {
  await page.exposeFunction("onTapped", onMessage);
  await page.addInitScript(listen);
  return {
    async create(table) {
      if (page.url() === "about:blank") await page.goto("/");
      return (await callEngine<Created>(page, "createTable", "", JSON.stringify(table))).key;
    },
    send: (moves, position) =>
      page.evaluate(
        (requests) => {
          for (const ask of requests) window.tapped.engine?.postMessage({ id: window.tapped.connection, ask });
        },
        requestsFor(moves, position),
      ),
    ask: (operation, key) => callEngine(page, operation, key),
  };
}
