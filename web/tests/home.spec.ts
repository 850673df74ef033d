import { readFileSync } from "node:fs";
import type { Table as TableInfo } from "../src/wire.gen";
import { seatBot } from "./support/bots";
import { expect, test } from "./support/fixtures";
import type { Table } from "./support/table";

/** The table that the page has gone to, as the backend has it. */
async function started({ page, tap }: Table): Promise<TableInfo> {
  await page.waitForURL(/\/t\//);
  return tap.ask("table", page.url().split("/").pop());
}

test("one click starts a game, which can be resumed, and then deleted", async ({ table, page }) => {
  await page.goto("/");
  await table.playNow();
  const { rules, seats } = await started(table);
  expect(rules.set).toBe("fallout");
  expect(seats.map(({ kind }) => kind).sort()).toEqual(["bot", "bot", "bot", "person"]);
  const address = page.url();

  await page.goBack();
  await page.getByRole("link", { name: /Fallout.*Round 1: your move/ }).click();
  await expect(page.getByRole("heading", { name: "Your turn", level: 1 })).toBeVisible();

  await page.goBack();
  await table.press("Delete Fallout");
  await table.press("Delete");
  await expect(page.getByRole("region", { name: "Your games" })).toBeHidden();
  await page.goto(address);
  await expect(page.getByRole("heading", { name: "This game cannot be opened" })).toBeVisible();
});

test("seats take a colour, a name and a player, and are remembered", async ({ table, page }) => {
  await page.goto("/");
  await table.press("Play as purple");
  await page.getByLabel("Purple's name").fill("Host");
  await seatBot(page, "Blue", "recruit");
  await page.getByLabel("Green seat").selectOption("none");
  await page.getByLabel("Yellow seat").selectOption("person");
  await page.getByLabel("Yellow's name").fill("Guest");
  await page.reload();
  await expect(page.getByText("2 people on this device and 1 bot.")).toBeVisible();
  await table.press("Play now");
  const { seats } = await started(table);
  expect(seats.map(({ seat, name, bot }) => `${seat} ${bot ?? name}`).sort()).toEqual([
    "blue recruit",
    "purple Host",
    "yellow Guest",
  ]);
});

test("a game needs a person and an opponent", async ({ table, page }) => {
  await page.goto("/");
  for (const seat of ["Blue", "Green", "Yellow"]) await page.getByLabel(`${seat} seat`).selectOption("none");
  await expect(page.getByText("Add a bot or a second person")).toBeVisible();
  await expect(table.button("Play now")).toBeDisabled();
  await seatBot(page, "Red", "recruit");
  await expect(table.button("Invite friends")).toBeDisabled();
  await table.press("Play as blue");
  await expect(table.button("Play now")).toBeEnabled();
});

test("every option can be changed, and no moratorium suggests swaps", async ({ table, page }) => {
  await page.goto("/");
  await table.choose("Armageddon");
  await table.press("House rules");
  for (const choice of ["Claimed", "Fixed", "Along a path", "Makes a wasteland"]) await table.choose(choice);
  for (const name of ["Extra sea lanes", "First strike", "Submarines", "Roll for the lead"]) {
    await page.getByRole("switch", { name }).click();
  }
  await table.choose("Share");
  await page.getByRole("switch", { name: "Fog" }).click();
  for (const name of ["Cost of a weapon", "Yield", "Shield", "Crater toll", "Cap on sets"]) await table.enter(name, 4);
  await table.enter("Round limit", 12);
  await expect(table.button("Turn swaps on")).toBeHidden();
  await table.enter("Moratorium", 0);
  await table.press("Turn swaps on");
  await table.press("Done");
  await table.press("Play now");
  const base = {
    setup: "claim",
    cards: "fixed",
    fortify: "path",
    "round-limit": "12",
    lanes: "off",
    goal: "share",
    fog: "on",
    "set-cap": "4",
  };
  expect((await started(table)).rules.options).toEqual({
    ...base,
    moratorium: "0",
    "first-strike": "off",
    finish: "wasteland",
    submarines: "on",
    initiative: "on",
    swaps: "on",
    "weapon-cost": "4",
    yield: "4",
    shield: "4",
    toll: "4",
  });

  // A rule set without weapons leaves their options out.
  await page.goBack();
  await table.choose("Classic");
  await table.press("Play now");
  expect((await started(table)).rules.options).toEqual(base);
});

test("starting armies can be placed by hand", async ({ table, page }) => {
  await page.goto("/");
  await table.press("House rules");
  await page.getByRole("switch", { name: "Place starting armies by hand" }).click();
  await table.press("Done");
  await table.press("Play now");
  await table.settled();
  expect(table.legal?.step).toBe("deploy");
  await expect(table.bar).toContainText("Place an army");
});

test("the rule book holds all of docs/rules.md, and opens at the rule concerned", async ({ table, page }) => {
  const book = page.getByRole("dialog", { name: "Rule book" });
  await page.goto("/");
  await table.press("House rules");
  await table.press("Rule B15");
  const current = book.locator('[aria-current="true"]');
  await expect(current).toContainText("The strategic move is optional");
  await expect(current).toBeInViewport();
  await expect(current).toBeFocused();

  const wordsOf = (text: string) => text.toLowerCase().match(/[a-z0-9]+/g);
  const source = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8").replace(/\]\(.*?\)/g, "");
  await expect(book.getByTitle("In a saved game: initiative").first()).toHaveText("Roll for the lead");
  await book.getByTitle("In a saved game").evaluateAll((names) => {
    for (const name of names) name.textContent = name.getAttribute("title")?.split(": ")[1] ?? "";
  });
  expect(wordsOf(await book.getByRole("article").innerText())).toEqual(wordsOf(source));

  await book.getByRole("searchbox").fill("sea lane count");
  await expect(book.locator(".book-rule > b")).toHaveText(["T7"]);
  await book.getByRole("searchbox").fill("A2");
  await table.press("Rule F3");
  await expect(current).toContainText("All armies in a nuked territory die");
  await expect(current).toBeInViewport();
});

test("an unknown address leads home", async ({ page }) => {
  await page.goto("/nowhere");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("heading", { name: "Nuclear Risk" })).toBeVisible();
});
