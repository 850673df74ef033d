import { useLayoutEffect } from "preact/hooks";

/**
 * Does what `actionOf` says for a key that nothing else has taken: not a field, a dialog, or the map's search by name.
 */
export function useShortcut(actionOf: (key: string) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { key, target, defaultPrevented, repeat, ctrlKey, metaKey } = event;
      const isTyping = target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");
      if (defaultPrevented || repeat || ctrlKey || metaKey || isTyping || document.querySelector("dialog[open]"))
        return;
      const action = actionOf(key);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
