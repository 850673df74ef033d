import { type ReadonlySignal, signal } from "@preact/signals";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const value = signal(list.matches);
  list.addEventListener("change", () => {
    value.value = list.matches;
  });
  return value;
}

export const reducedMotion = matches("(prefers-reduced-motion: reduce)");

/** Too small for the whole map and a dock: a phone either way up, or an upright tablet. */
export const compact = matches("(max-width: 1179px), (max-height: 500px)");
