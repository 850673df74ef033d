import { signal } from "@preact/signals";

/** After this long without input, we assume that the player has walked away. */
const idleMs = 5 * 60_000;

/** Whether somebody seems to be looking at this page. */
export const looking = signal(true);

export function watchLooking(): void {
  let idle: ReturnType<typeof setTimeout>;
  const set = (value: boolean) => {
    looking.value = value;
  };
  const check = () => {
    set(document.visibilityState === "visible" && document.hasFocus());
    clearTimeout(idle);
    idle = setTimeout(() => set(false), idleMs);
  };
  for (const type of ["focus", "blur", "pointerdown", "pointermove", "keydown", "visibilitychange"]) {
    addEventListener(type, check, { passive: true });
  }
  check();
}
