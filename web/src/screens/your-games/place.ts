import { useLayoutEffect } from "preact/hooks";
import { currentPath } from "../../router";

const key = "nukerisk.games-place";

/** Where the list was left, in this tab: what was searched for, and how far down it was. */
export const place = { search: "", top: 0 };

try {
  Object.assign(place, JSON.parse(sessionStorage.getItem(key) ?? "{}"));
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(place)));
} catch {
  // It is still kept until the page is loaded again.
}

/** Scrolls back to where the list was left, once it is there to scroll. */
export function useKeptPlace(isShown: boolean): void {
  useLayoutEffect(() => {
    if (!isShown) return;
    const path = currentPath();
    // Navigating away scrolls to the top. The path has changed by then, so that scroll is not recorded.
    const note = () => {
      if (currentPath() === path) place.top = scrollY;
    };
    scrollTo(0, place.top);
    addEventListener("scroll", note, { passive: true });
    return () => removeEventListener("scroll", note);
  }, [isShown]);
}
