import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Stats } from "../src/wire.gen";
import { expect, test } from "./support/fixtures";
import { fieldValue } from "./support/party";
import { openFile, shortGame } from "./support/saved";

const timeline = (page: Page) => page.getByRole("slider", { name: "Timeline" });
const events = (page: Page) => page.getByRole("log", { name: "Events" });

test("resigning leads to an end screen with the game's figures, its seed and its replay", async ({ table, page }) => {
  await page.goto("/");
  await table.choose("Thermonuclear");
  await table.playNow();
  await table.press("Menu");
  await table.choose("Dice");
  const commitment = await fieldValue(table, "Hash of the seed");
  await table.choose("Game");
  await table.press("Resign");
  await page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("table", { name: "Ranking" }).getByRole("rowheader")).toHaveCount(4);

  const key = page.url().split("/").pop();
  const { rounds, luck, turningPoints = [] }: Stats = await table.tap.ask("stats", key);
  const readings = page.getByRole("list", { name: "Readings" });
  for (const measure of ["armies", "territories", "weapons"] as const) {
    await table.choose(new RegExp(`^${measure}$`, "i"));
    const chart = page.getByRole("slider", { name: `${measure} by round` });
    await chart.press("Home");
    await chart.press("ArrowRight");
    await expect(readings).toContainText("Round 2");
    await expect(readings.locator("b")).toHaveText(rounds[1]?.players.map((player) => String(player[measure])) ?? []);
    await expect(chart.locator(".plot-line")).toHaveCount(4);
  }
  for (const { seat, killed, expectedKilled } of luck) {
    const row = page
      .getByRole("region", { name: "Dice luck" })
      .getByRole("row")
      .filter({ has: page.locator(`.seat-${seat}`) });
    await expect(row).toContainText(`${killed} / ${expectedKilled.toFixed(1)}`);
  }

  await page.getByText("Check the dice", { exact: true }).click();
  expect(
    createHash("sha256")
      .update(await fieldValue(table, "Seed"))
      .digest("hex"),
  ).toBe(commitment);
  await expect(page.getByRole("list", { name: "Turning points" }).getByRole("button")).toHaveCount(
    turningPoints.length,
  );

  await page.getByRole("link", { name: "Home", exact: true }).click();
  await page.getByRole("link", { name: "Replay Thermonuclear" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 1");
});

test("a saved game is stepped, scrubbed and played", async ({ table, page }) => {
  await page.goto("/");
  await openFile(page, shortGame);
  await expect(timeline(page)).toHaveAttribute("aria-valuemax", "10");

  await table.press("Next move");
  await expect(events(page)).toContainText("Red takes Peru");
  await table.press("Next turn");
  await expect(timeline(page)).toHaveAttribute("aria-valuetext", "Round 1: Blue’s turn");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("row", { name: /Blue/ }).getByRole("cell").nth(1)).toHaveText("4");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(timeline(page)).toHaveAttribute("aria-valuenow", "3");

  const { x = 0, y = 0, width = 0 } = (await timeline(page).boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width + 50, y + 20);
  await expect(timeline(page)).toHaveAttribute("aria-valuenow", "10");
  await page.mouse.move(x, y + 20);
  await page.mouse.up();
  await expect(timeline(page)).toHaveAttribute("aria-valuenow", "0");

  await table.press("Speed: 2×");
  await table.press("Play");
  await expect(timeline(page)).toHaveAttribute("aria-valuenow", "10");
  await expect(table.button("Play")).toBeVisible();
  await expect(page.getByRole("row", { name: /Red/ })).toContainText("100%");
});

test("Space plays a replay whatever was pressed last, and a reload keeps the place", async ({ table, page }) => {
  await page.goto("/replay");
  await openFile(page, shortGame);
  await table.press("Next turn");
  await expect(page).toHaveURL(/#3$/);
  await page.reload();
  await expect(timeline(page)).toHaveAttribute("aria-valuenow", "3");
  await table.press("Previous move");
  await page.keyboard.press("Space");
  await expect(timeline(page)).toHaveAttribute("aria-valuenow", "10");
});

test("a turning point is marked on the timeline, and leads to its turn", async ({ table, page }) => {
  const upset = `rules classic
    players red blue
    rest neutral 1
    at brazil red 9
    at peru blue 2
    turn red combat
    red end
    blue place peru 3
    dice ${"6 5 4 / 1 1 ".repeat(4)} 6 5 4 / 1
    blue blitz peru brazil
    expect winner blue`;
  await page.goto("/replay");
  await openFile(page, upset);
  await expect(timeline(page).locator(".plot-pin").last()).toBeVisible();
  await table.press("Turning points");
  await page.getByRole("button", { name: /Blue .*puts Red out.* rises from \d+% to 100%/ }).click();
  await expect(timeline(page)).toHaveAttribute("aria-valuetext", "Round 1: Blue’s turn");
});

test("a saved game is played on from the start of a turn", async ({ table, page }) => {
  await page.goto("/");
  await openFile(page, shortGame);
  await table.press("Next turn");
  await table.press("Next move");
  await table.press("Play on from this turn");
  await expect(page.getByRole("combobox", { name: "Green seat" }).locator(":checked")).toHaveText("Bot: Sentinel");
  await expect(page.getByRole("radio", { name: "Normal" })).toBeChecked();
  await table.press("Start the game");
  await table.settled();
  await expect(page.locator(".players [data-seat=green] [data-emblem=sentinel]")).toBeVisible();
  expect(table.legal).toMatchObject({ seat: "blue", step: "build" });
  await expect(table.place("peru")).toHaveAccessibleName(/^Peru: Red, 8 armies/);
  await expect(table.place("argentina")).toHaveAccessibleName(/1 army/);
});

test("a game that was saved as Windows-1252 keeps its accents when its replay is reloaded", async ({ page }) => {
  await page.goto("/");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a saved game" }).click();
  const buffer = Buffer.from(shortGame.replace("rest", "note name red Bérénice\nrest"), "latin1");
  await (await chooser).setFiles({ name: "saved.nrisk", mimeType: "text/plain", buffer });
  await expect(page.getByRole("table", { name: "Players" })).toContainText("Bérénice");
  await page.reload();
  await expect(page.getByRole("table", { name: "Players" })).toContainText("Bérénice");
});

test("a bad file gets its line and the cause, and can be opened once mended", async ({ table, page }) => {
  await page.goto("/replay");
  await openFile(page, shortGame.replace("attack brazil peru", "attack brazil pero"));
  await expect(page.getByRole("alert")).toHaveText(/^Line 10: .*"pero".*peru/);
  await table.press("Close");
  await openFile(page, shortGame);
  await expect(timeline(page)).toBeVisible();
});

test("a file that ends during set-up can be watched, and nobody in it is out", async ({ table, page }) => {
  await page.goto("/replay");
  await openFile(page, "rules classic setup=claim\nplayers red blue green\nred claim peru\n");
  await table.press("Next move");
  await expect(events(page)).toContainText("Red claims Peru");
  await expect(page.getByRole("row", { name: /Blue/ }).getByRole("cell")).toHaveText(["0", "0", "0"]);
});
