/**
 * A prepared position for red against blue and green, who hold a single army everywhere else.
 * Dice are always fresh, so tests lean on odds that cannot go wrong, or assert what holds however they fall.
 */
export function position(rules: string, ...lines: string[]): string {
  return [`rules ${rules}`, "players red blue green", "rest green 1", ...lines].join("\n");
}

/** Red and blue hold fortresses that no bot will take within a test. */
export const fortresses = ["at brazil red 200", "at japan blue 200"];
