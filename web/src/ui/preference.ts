import { type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers. Where storage is refused it lasts only as long as the page. */
export function preference<T>(name: string, initial: T): Signal<T> {
  const key = `nukerisk.${name}`;
  const value = signal(initial);
  try {
    value.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch {
    // The initial value stands.
  }
  value.subscribe((current) => {
    try {
      localStorage.setItem(key, JSON.stringify(current));
    } catch {
      // It is still kept in memory.
    }
  });
  return value;
}
