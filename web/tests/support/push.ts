import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { type BrowserContext, expect } from "@playwright/test";
import type { Subscription } from "../../src/wire.gen";
import { binary } from "./server";

interface Line {
  host?: string;
  subscription?: Subscription;
  message?: { to: string; body: string };
}

/** A push service on loopback, which checks each message's signature and decrypts it. */
export class PushService {
  readonly #lines: Line[] = [];
  readonly #process: ChildProcessWithoutNullStreams;

  constructor(private readonly certificate: string) {
    this.#process = spawn(join(dirname(binary()), "push-service.exe"), [certificate]);
    this.#process.stderr.pipe(process.stderr);
    createInterface(this.#process.stdout).on("line", (line) => this.#lines.push(JSON.parse(line)));
  }

  /** Waits for the next line of a kind, and takes it. */
  async next<Kind extends keyof Line>(kind: Kind): Promise<NonNullable<Line[Kind]>> {
    const index = () => this.#lines.findIndex((line) => line[kind]);
    await expect.poll(index, { message: `the push service's next ${kind}` }).not.toBe(-1);
    return this.#lines.splice(index(), 1)[0]?.[kind] as NonNullable<Line[Kind]>;
  }

  /** The flags with which a server may call it, and nothing else. */
  async flags(): Promise<string[]> {
    return ["--notify-hosts", await this.next("host"), "--notify-ca", this.certificate];
  }

  /** Has a browser subscribe here, in place of its maker's service. */
  async serve(context: BrowserContext): Promise<void> {
    let made: Promise<Subscription> | undefined;
    await context.exposeFunction("subscribeOnLoopback", (key: number[]) => {
      if (!made) this.#process.stdin.write(`${Buffer.from(key).toString("base64url")}\n`);
      made ??= this.next("subscription");
      return made;
    });
    await context.addInitScript(() => {
      const { subscribeOnLoopback } = window as unknown as {
        subscribeOnLoopback(key: number[]): Promise<Subscription>;
      };
      async function subscribe({ applicationServerKey }: { applicationServerKey: Uint8Array }) {
        const { endpoint, ...keys } = await subscribeOnLoopback([...applicationServerKey]);
        return { toJSON: () => ({ endpoint, keys }) };
      }
      if (isSecureContext) Object.assign(PushManager.prototype, { subscribe, getSubscription: async () => null });
    });
  }

  stop(): void {
    this.#process.kill();
  }
}

/** The headless shell has no notifications. There, this keeps them where a page and its worker both find them. */
function standInForNotifications() {
  if (!isSecureContext || Notification.permission === "granted") return;
  Object.defineProperty(Notification, "permission", { get: () => "granted" });
  Notification.requestPermission = async () => "granted";
  Object.assign(ServiceWorkerRegistration.prototype, {
    async showNotification(title: string, options: NotificationOptions) {
      await (await caches.open("shown")).put(`/${options.tag}`, new Response(JSON.stringify({ title, ...options })));
    },
    async getNotifications() {
      const shown = await caches.open("shown");
      const all = await Promise.all((await shown.matchAll()).map((response) => response.json()));
      return all.map((each) => ({ ...each, close: () => shown.delete(`/${each.tag}`) }));
    },
  });
}

/** Says yes for a browser's user. */
export async function allowNotifications(context: BrowserContext): Promise<void> {
  await context.grantPermissions(["notifications"]);
  await context.addInitScript(standInForNotifications);
}

/** As much of a service worker's scope as the tests use. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(path: string): unknown };
}

async function workerOf(context: BrowserContext) {
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  await worker.evaluate(standInForNotifications);
  return worker;
}

export async function shownBy(context: BrowserContext): Promise<string[]> {
  return (await workerOf(context)).evaluate(async () =>
    (await (self as unknown as Scope).registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
  );
}

/** Taps the notification. Only a real tap may open a window, so it returns the page that one would have opened. */
export async function tap(context: BrowserContext): Promise<string> {
  return (await workerOf(context)).evaluate(async () => {
    const { registration, clients } = self as unknown as Scope;
    const [notification] = await registration.getNotifications();
    let opened = "";
    clients.openWindow = (path) => {
      opened = path;
    };
    await new Promise((waitUntil) =>
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })),
    ).catch(() => {}); // nor may it focus one
    return opened;
  });
}

/** Hands a message to a site's service worker, as the browser's push service would. */
export async function deliver(context: BrowserContext, origin: string, data: string): Promise<void> {
  await workerOf(context);
  const blank = await context.newPage();
  const devtools = await context.newCDPSession(blank);
  const registered = new Promise<string>((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL === `${origin}/`);
      if (own) resolve(own.registrationId);
    }),
  );
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId: await registered, data });
}
