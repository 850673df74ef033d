import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { begin, lineOf, panel, playLine, puzzleAt, taskAt } from "./support/puzzles";
import type { Table } from "./support/table";

const verdict = (table: Table) => table.bar.getByRole("heading");
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function solve(table: Table) {
  await playLine(table, lineOf(puzzleAt(table.page), "solution"));
  await expect(verdict(table), puzzleAt(table.page)).toHaveText("Solved");
}

test("a puzzle of each chapter is solved with the screen's controls", async ({ table, page }) => {
  const puzzles = page.locator(".chapter li:first-child a");
  test.slow();
  await page.goto("/");
  await link(page, /^Puzzles/).click();
  await expect(puzzles.first()).toContainText("Next");
  const total = await puzzles.count();
  expect(total).toBeGreaterThanOrEqual(10);
  for (let i = 0; i < total; i++) {
    await begin(table, () => puzzles.nth(i).click());
    await solve(table);
    await page.goBack();
  }
  await page.reload();
  await expect(page.getByText(new RegExp(`^${total} of \\d+ solved`))).toBeVisible();
  await expect(puzzles.last()).toContainText("Solved at the first try");
  await expectAccessible(page);
  await page.goto("/games");
  await expect(page.getByText("No games yet")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a player fails, tries again with a nudge, and is shown the solution", async ({ table, page }) => {
    await begin(table, () => page.goto("/puzzles/beachhead"));
    await expect(panel(page)).toContainText("Take North Africa this turn.");
    await expect(table.place("north-africa")).toBeInViewport();
    await expect(table.button("Hint")).toHaveCount(0);
    await playLine(table, ["launch north-africa from argentina 8", "end"]);
    await expect(verdict(table)).toHaveText("Not this time");
    await expect(table.bar).toContainText("North Africa");
    await expectFitForFingers(page);

    await begin(table, () => table.press("Try again"));
    await table.press("Nudge");
    await expect(panel(page)).toContainText("Nudge.");
    await table.play("launch north-africa from argentina 1");
    await expect(panel(page)).not.toContainText("Fire 7");
    await begin(table, () => table.press("Solution"));
    await expect(panel(page).getByRole("listitem")).toHaveText([
      /^Fire 7 weapons.* at North Africa/,
      /^Attack North Africa/,
    ]);
    await expect(panel(page)).toContainText("Why it works.");
    await expect(page.locator(".plan-attack")).toBeVisible();
    await expectAccessible(page);
    await solve(table);

    await begin(table, () => link(page, "Next puzzle").click());
    expect(puzzleAt(page)).not.toBe("beachhead");
    await link(page, "All puzzles").click();
    await expect(link(page, /^Beachhead/)).toContainText("Solved in 3 tries, after the solution");
    await expectFitForFingers(page);
    await page.goto("/puzzles#submarines");
    await expect(page.getByRole("region", { name: "Submarines" })).toBeInViewport();
  });
});

test("no planner shares out a puzzle's weapons, and a restart clears the last attempt", async ({ table, page }) => {
  await begin(table, () => page.goto("/puzzles/beachhead"));
  await table.press("Launch");
  await table.pick("egypt");
  await table.pick("north-africa");
  await expect(table.bar).toContainText("Aiming at North Africa");
  await expect(table.button(/^Blue/)).toHaveCount(0);
  await begin(table, () => table.press("Restart"));
  await playLine(table, ["blitz brazil north-africa"]);
  await expect(table.bar).toContainText("in 100");
  await expect(page.locator(".tray")).toBeVisible();
  await begin(table, () => table.press("Try again"));
  await expect(page.locator(".tray")).toBeHidden();
});

test("the daily puzzle makes a streak, and a result that gives nothing away", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/puzzles");
  const today = page.getByRole("region", { name: "Today’s puzzle" });
  const title = await today.getByRole("heading").innerText();
  await begin(table, () => link(page, "Solve it").click());
  await table.press("Nudge");
  await begin(table, () => table.press("Solution"));
  await playLine(table, (await taskAt(table))?.solution?.moves ?? []);
  await table.press("Share");
  await table.press("Copy");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/^☢️ Nuclear Risk, \d+ \w+ \d{4}: ✅ Solved at the first try, after the solution\.( http\S+)?$/);
  expect(text).not.toContain(title);
  await page.goto("/puzzles");
  await expect(today).toContainText("1 day in a row");

  await table.press("The month before");
  await begin(table, () => link(page, /^15 \w+ \d{4}$/).click());
  await expect(panel(page)).toContainText("Daily puzzle · 15");
});

test("a reload keeps an attempt, and a code brings the progress to another device @server", async ({
  table,
  page,
  browser,
}) => {
  await begin(table, () => page.goto("/puzzles/beachhead"));
  const [first = "", ...rest] = lineOf("beachhead", "solution");
  await table.play(first);
  await page.reload();
  await table.settled();
  await playLine(table, rest);
  await expect(verdict(table)).toHaveText("Solved");
  const { code } = await (await page.request.post("/api/v1/me/code", { data: {} })).json();

  const other = await browser.newPage();
  await other.goto(new URL(`/#code=${code}`, page.url()).href);
  await other.getByRole("dialog").locator(".button-primary").click();
  await expect(other.getByRole("dialog")).toBeHidden();
  await link(other, /^Puzzles/).click();
  await expect(link(other, /^Beachhead/)).toContainText("Solved at the first try");
  await other.close();
});
