import { useEffect } from "preact/hooks";

/** Acts now, and whenever the player comes back to the page. */
export function useOnReturn(act: () => unknown): void {
  useEffect(() => {
    const ifShown = () => document.visibilityState === "visible" && act();
    const lifetime = new AbortController();
    act();
    for (const type of ["focus", "visibilitychange"]) addEventListener(type, ifShown, { signal: lifetime.signal });
    return () => lifetime.abort();
  }, []);
}
