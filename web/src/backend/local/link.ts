import { batch, signal } from "@preact/signals";
import type { Answer, FromEngine, Report, StorageTrouble, ToEngine } from "./messages";
import { Program } from "./program";

/** One run of the engine. Of two, the one that began later goes on. */
interface Run {
  id: string;
  version: string;
  began: number;
}

/** What tabs say to each other. */
type Talk =
  | { who: true }
  | { running: Run; trouble?: StorageTrouble }
  | { ended: string }
  | { to: string; request: ToEngine }
  | { from: string; message: FromEngine };

/** How long to wait for a tab to say that it has the engine: when none is known to, and when one is. */
const [firstWaitMs, longestSilenceMs] = [80, 2000];
const lastChanceMs = 20;
const watchMs = 1000;

const isLater = (a: Run, b: Run) => a.began > b.began || (a.began === b.began && a.id > b.id);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * This tab's way to the engine. A browser's tabs share one, so that a game cannot fork: one tab runs
 * it, and passes on the others' requests. When that tab closes or is frozen, a visible one takes over.
 *
 * Web Locks would choose the tab, but plain HTTP has none, and a phone freezes a tab without freeing its lock.
 * Should two engines ever run, the database lets only the later one write.
 */
export class Link {
  /** The id of the run that requests go to. When it changes, whatever was awaited is lost. */
  readonly run = signal<string | undefined>(undefined);
  /** Whether an engine has ever been at hand, and until then the share of it that has come. */
  readonly isReady = signal(false);
  readonly progress = signal(0);
  /** Why the engine could not start. It is tried again only when something is asked of it. */
  readonly failure = signal("");
  readonly trouble = signal<StorageTrouble | undefined>(undefined);
  /** Who takes the answers, by the id of the request. */
  readonly listeners = new Map<string, (answer: Answer) => void>();

  #tabs: BroadcastChannel | undefined = new BroadcastChannel("nukerisk");
  #own?: { run: Run; program: Program };
  #seeking?: Promise<void>;
  #found?: () => void;
  /** Two releases cannot share an engine, so it goes to the tab that is being used. */
  #hasRival = false;

  constructor(private readonly version: string) {
    if (this.#tabs) this.#tabs.onmessage = ({ data }) => this.#hear(data);
    setInterval(() => this.#watch(), watchMs);
    for (const type of ["visibilitychange", "focus", "pageshow"]) addEventListener(type, () => this.#watch());
    addEventListener("pagehide", () => this.#tabs && this.#resign());
    this.#watch();
  }

  /** Resolves when there is a run to post to, which is this tab's own if no other tab answers. */
  async reach(): Promise<void> {
    if (this.#own) return;
    this.#seeking ??= new Promise<void>((resolve) => {
      // If this tab was busy until the time was up, an answer may be waiting behind the timer.
      const lastChance = () => {
        timer = setTimeout(() => this.#start(), lastChanceMs);
      };
      let timer = setTimeout(lastChance, this.run.peek() ? longestSilenceMs : firstWaitMs);
      this.#found = () => {
        clearTimeout(timer);
        this.#seeking = this.#found = undefined;
        resolve();
      };
      this.#say({ who: true });
    });
    return this.#seeking;
  }

  post(request: ToEngine): void {
    const to = this.run.peek();
    if (this.#own) this.#own.program.post(request);
    else if (to) this.#say({ to, request });
  }

  #say(talk: Talk): void {
    this.#tabs?.postMessage(talk);
  }

  #watch(): void {
    if (document.hidden) return;
    // While it was frozen, this tab may have missed another's word that it had taken over.
    if (this.#own) this.#say({ who: true });
    else if (!this.failure.peek() && (!this.#hasRival || document.hasFocus())) void this.reach();
  }

  #start(): void {
    const run = { id: newId(), version: this.version, began: Date.now() };
    const program = new Program({
      name: "engine.wasm",
      onMessage: (message) => this.#fromOwn(message),
      onProgress: (share) => {
        this.progress.value = share;
      },
    });
    this.#own = { run, program };
    this.#say({ running: run });
    this.#use(run);
  }

  #use({ id }: Run, trouble?: StorageTrouble): void {
    this.#hasRival = false;
    batch(() => {
      [this.failure.value, this.trouble.value, this.run.value] = ["", trouble, id];
    });
    this.#found?.();
  }

  #resign(): void {
    if (!this.#own) return;
    this.#own.program.stop();
    this.#say({ ended: this.#own.run.id });
    this.#own = this.run.value = undefined;
  }

  #fromOwn(message: FromEngine | Report): void {
    if ("started" in message) this.isReady.value = true;
    else if ("failed" in message || "deposed" in message) {
      if ("failed" in message && !this.#own?.program.hasStarted) this.failure.value = message.failed;
      this.#resign();
    } else if ("trouble" in message && message.trouble === "refused") this.#keepToItself();
    else if (!this.#take(message) && this.#own) this.#say({ from: this.#own.run.id, message });
  }

  /** Games that are held only in memory would be lost with a change of engine, so this tab leaves the others. */
  #keepToItself(): void {
    if (this.#own) this.#say({ ended: this.#own.run.id });
    this.#tabs?.close();
    this.#tabs = undefined;
    this.trouble.value = "refused";
  }

  /** Returns whether the message was for this tab alone. */
  #take(message: FromEngine): boolean {
    if ("trouble" in message) {
      this.trouble.value = message.trouble;
      return false;
    }
    const listener = this.listeners.get(message.id);
    listener?.(message);
    return Boolean(listener);
  }

  #hear(talk: Talk): void {
    const own = this.#own;
    if ("who" in talk) {
      if (own) this.#say({ running: own.run, trouble: this.trouble.peek() });
    } else if ("running" in talk) this.#meet(talk.running, talk.trouble);
    else if ("to" in talk) {
      if (talk.to === own?.run.id) own.program.post(talk.request);
    } else if ("from" in talk) {
      if (talk.from === this.run.peek()) this.#take(talk.message);
    } else if (talk.ended === this.run.peek()) {
      this.run.value = undefined;
      this.#watch();
    }
  }

  #meet(other: Run, trouble?: StorageTrouble): void {
    if (this.#own && isLater(this.#own.run, other)) {
      this.#say({ running: this.#own.run, trouble: this.trouble.peek() });
      return;
    }
    this.#resign();
    this.#hasRival = other.version !== this.version;
    if (this.#hasRival) return;
    this.#use(other, trouble);
    this.isReady.value = true;
  }
}
