import { type ReadonlySignal, type Signal, signal } from "@preact/signals";

const keyOf = (name: string) => `nukerisk.${name}`;

function read<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether storage took the value. */
function write<T>(name: string, value: T): boolean {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A signal that this browser remembers. Where storage is refused it lasts only as long as the page. */
export function preference<T>(name: string, initial: T): Signal<T> {
  const value = signal(read<T>(name) ?? initial);
  value.subscribe((current) => void write(name, current));
  return value;
}

/** A list or a record that this browser remembers, and that all its tabs add to. */
export interface Collection<T> {
  readonly all: ReadonlySignal<T>;
  /** Edits what is stored now. A tab that wrote out its own copy would erase what another had added. */
  change(edit: (stored: T) => T): void;
}

export function collection<T>(name: string, empty: T): Collection<T> {
  const all = signal(read<T>(name) ?? empty);
  let isSaved = true;
  const latest = () => (isSaved ? (read<T>(name) ?? empty) : all.peek());
  globalThis.addEventListener?.("storage", ({ key }) => {
    if (key === keyOf(name)) all.value = latest();
  });
  return {
    all,
    change(edit) {
      all.value = edit(latest());
      isSaved = write(name, all.peek());
    },
  };
}
