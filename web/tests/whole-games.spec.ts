import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { hands } from "./support/hands";
import { playAnyway, playToTheEnd } from "./support/player";
import type { Table } from "./support/table";

/** From the home page to the end screen, with every option and seat as the home page has it. */
async function playGame(table: Table, page: Page, rules: string, wanted: string[], made: Set<string>, game: number) {
  await page.goto("/");
  await table.choose(new RegExp(`^${rules}`));
  await table.playNow();
  // Every game has the same luck, so a later one must begin with another move.
  const { territories = [], max } = table.legal?.place ?? {};
  if (game > 0) await playAnyway(table, `place ${territories[game % territories.length]} ${max}`);
  await playToTheEnd(table, wanted, made);
  await expect(page.locator("main.end").getByRole("heading", { level: 1 })).toHaveText(/Victory|Defeat|Draw/);
}

/** The dice may put the player out before he has had three cards or a launch. He then plays again. */
const mostGames = 15;

async function playUntilAllMade(table: Table, page: Page, rules: string, wanted: string[]) {
  const made = new Set<string>();
  const missing = () => wanted.filter((kind) => !made.has(kind));
  for (let games = 0; games < mostGames && missing().length > 0; games++)
    await playGame(table, page, rules, wanted, made, games);
  expect(missing()).toEqual([]);
}

const common = ["place", "attack", "blitz", "occupy", "trade", "move", "end"];

test.describe.configure({ timeout: 400_000 });

for (const [rules, wanted] of Object.entries({
  Fallout: [...common, "nuke"],
  Thermonuclear: [...common, "arm", "launch"],
})) {
  test(`a ${rules} game is played to its end by clicking`, ({ table, page }) =>
    playUntilAllMade(table, page, rules, wanted));
}

test("a Classic game is played to its end by keyboard alone", async ({ table, page }) => {
  table.hands = hands.keyboard(page);
  await playUntilAllMade(table, page, "Classic", ["place", "attack", "blitz", "move", "end"]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("an Armageddon game is played to its end by tapping", ({ table, page }) =>
    playUntilAllMade(table, page, "Armageddon", ["place", "arm", "attack", "blitz", "move", "launch", "end"]));
});
