import type { Standalone } from "../../backend";

/** A line along the top of the page, while the engine is on its way. */
export function EngineProgress({ standalone: { isReady, progress } }: { standalone: Standalone }) {
  if (isReady.value || progress.value === 0) return null;
  return <progress class="engine-progress" aria-label="Loading the game" value={progress.value} />;
}
