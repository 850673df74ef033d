/** A world in which red can wipe out blue, who holds fifteen territories, with the war's first strike. */

const blue = {
  ...{ ukraine: 9, ural: 2, siberia: 1, yakutsk: 1, kamchatka: 3, irkutsk: 1, mongolia: 2, japan: 4 },
  ...{ china: 14, afghanistan: 1, india: 5, siam: 2, "middle-east": 3, scandinavia: 1, "northern-europe": 2 },
};
const sites = ["alberta", "eastern-united-states", "quebec", "western-united-states", "venezuela"];
const red = ["alaska", "northwest-territory", "ontario", "greenland", "central-america", "peru", "brazil", "argentina"];
const yellow = ["indonesia", "new-guinea", "western-australia", "eastern-australia", "madagascar", "south-africa"];

export const beforeTheStrike = [
  "rules thermonuclear",
  "players red blue green yellow",
  "rest green 3",
  ...Object.entries(blue).map(([id, armies]) => `at ${id} blue ${armies}`),
  ...sites.map((id) => `at ${id} red 4 weapons 12`),
  ...red.map((id, i) => `at ${id} red ${1 + (i % 3)}`),
  ...yellow.map((id) => `at ${id} yellow 4`),
  "round 6",
  "turn red combat",
].join("\n");
