import { useEffect } from "preact/hooks";
import type { Session } from "./session";

let usingKeyboard = false;

/** When the control that had the focus has gone with its step, a keyboard's player goes on from the map. */
export function recoverFocus(): void {
  if (!usingKeyboard || document.activeElement !== document.body) return;
  document.querySelector<SVGElement>('.play [data-place][tabindex="0"]')?.focus({ preventScroll: true });
}

/** The screen's own keys, and the rule that any input ends the animation of the player's own move. */
export function useInput({ playback, map }: Session): void {
  useEffect(() => {
    const lifetime = new AbortController();
    const options = { capture: true, signal: lifetime.signal };
    const onPointer = () => {
      usingKeyboard = false;
      playback.hurry();
    };
    const onKey = (event: KeyboardEvent) => {
      usingKeyboard = true;
      playback.hurry();
      // Shift + Enter in the chat must not end a turn.
      if (document.querySelector("dialog[open], .talk:focus-within, .finder")) return;
      if (event.key === "Escape") map.peek().onCancel?.();
      if (event.key === "Enter" && event.shiftKey) {
        event.preventDefault();
        const primary = document.querySelector<HTMLElement>(".play-action .button-primary");
        // A number being typed is taken in when its field is left.
        if (event.target instanceof HTMLInputElement) primary?.focus();
        if (!event.repeat) setTimeout(() => primary?.click());
      }
    };
    addEventListener("pointerdown", onPointer, options);
    addEventListener("keydown", onKey, options);
    return () => lifetime.abort();
  }, [playback, map]);
}
