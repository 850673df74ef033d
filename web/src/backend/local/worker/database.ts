import type { StorageTrouble } from "../messages";

/** Texts by key, as internal/storage/browser asks for them. A promise fails with an Error that can be shown. */
export interface Database {
  read(prefix: string): Promise<string[]>;
  write(clear: string[], put: [key: string, value: string][]): Promise<void>;
}

export interface Watcher {
  onTrouble(trouble: StorageTrouble | undefined): void;
  onDeposed(): void;
}

const [databaseName, storeName] = ["nukerisk", "values"];

/** Under this key is the token of the engine that opened the database last. No other may write. */
const writerKey = "writer";

const beginningWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function endOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was abandoned"));
  });
}

class Indexed implements Database {
  #token: string | undefined;

  constructor(
    private readonly db: IDBDatabase,
    private readonly watcher: Watcher,
  ) {
    // The site's data has been cleared, or is about to be. A new engine starts from whatever is left.
    db.onclose = db.onversionchange = () => watcher.onDeposed();
  }

  /** On a full disk it goes on under the last writer's token, so that games can still be read, exported and deleted. */
  async claim(): Promise<void> {
    this.#token = await resultOf(this.#store("readonly").get(writerKey));
    const token = crypto.getRandomValues(new Uint32Array(4)).join("-");
    await this.write([], [[writerKey, token]]).then(
      () => {
        this.#token = token;
      },
      () => {},
    );
  }

  #store(mode: IDBTransactionMode): IDBObjectStore {
    return this.db.transaction(storeName, mode, { durability: "strict" }).objectStore(storeName);
  }

  async read(prefix: string): Promise<string[]> {
    return resultOf(this.#store("readonly").getAll(beginningWith(prefix)));
  }

  async write(clear: string[], put: [string, string][]): Promise<void> {
    try {
      await this.#commit(clear, put);
      this.watcher.onTrouble(undefined);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.watcher.onTrouble(isFull ? "full" : "failing");
      throw new Error(isFull ? "the browser has no room left" : `the browser’s storage failed (${error})`);
    }
  }

  async #commit(clear: string[], put: [string, string][]): Promise<void> {
    const store = this.#store("readwrite");
    if ((await resultOf(store.get(writerKey))) !== this.#token) {
      this.watcher.onDeposed();
      return new Promise(() => {}); // The page ends this worker.
    }
    try {
      for (const prefix of clear) store.delete(beginningWith(prefix));
      for (const [key, value] of put) store.put(value, key);
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    return endOf(store.transaction);
  }
}

/** It lasts as long as the tab. */
class InMemory implements Database {
  readonly #values = new Map<string, string>();

  #keysWith(prefix: string): string[] {
    return [...this.#values.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  async read(prefix: string): Promise<string[]> {
    return this.#keysWith(prefix).flatMap((key) => this.#values.get(key) ?? []);
  }

  write(clear: string[], put: [string, string][]): Promise<void> {
    for (const key of clear.flatMap((prefix) => this.#keysWith(prefix))) this.#values.delete(key);
    for (const [key, value] of put) this.#values.set(key, value);
    // Like a real write, it lets the worker hear from its pages before the bots go on.
    return new Promise((resolve) => setTimeout(resolve));
  }
}

/** Opens the browser's database and becomes its only writer. If the browser refuses, games are held in memory. */
export async function openDatabase(watcher: Watcher): Promise<Database> {
  try {
    const request = indexedDB.open(databaseName);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName);
    const database = new Indexed(await resultOf(request), watcher);
    await database.claim();
    return database;
  } catch {
    watcher.onTrouble("refused");
    return new InMemory();
  }
}
