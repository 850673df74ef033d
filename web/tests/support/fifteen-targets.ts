import { position } from "./positions";

/** All Asia, and three in Europe. */
export const blueLands = [
  "india china siam japan mongolia irkutsk yakutsk kamchatka siberia ural afghanistan middle-east",
  "ukraine scandinavia northern-europe",
].flatMap((line) => line.split(" "));

/** Red is to fire. Blue has seventeen armies in fifteen territories, and Siam's interceptors cover three of them. */
export function fifteenTargets({ spare = 0, interceptors = 0 } = {}): string {
  const blue = blueLands.map((id) => {
    const weapons = id === "siam" && interceptors > 0 ? ` weapons ${interceptors}` : "";
    return `at ${id} blue ${id === "india" || id === "japan" ? 2 : 1}${weapons}`;
  });
  const red = [`at brazil red 200 weapons ${10 + spare}`, "at peru red 9 weapons 7"];
  return position("thermonuclear", ...red, ...blue, "round 5", "launched", "turn red combat");
}
