import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";

async function testRules(page: Page, query: string) {
  await page.goto(`/?${query}`);
  await expect(page.getByRole("button", { name: "House rules 1" })).toBeVisible();
  await page.getByRole("button", { name: "House rules" }).click();
  await page.getByRole("button", { name: "Test these rules" }).click();
  return page.getByRole("dialog", { name: "Test these rules" });
}

const heading = (page: Page) => page.getByRole("heading", { level: 1 });

test("a test of the rules says how long games last, in a sentence and a chart", async ({ page }) => {
  const dialog = await testRules(page, "rules=classic&map=caribbean&seats=human,bot,bot&round-limit=2");
  await expect(dialog.getByRole("heading", { name: /^Games last 2 rounds, not \d+\.$/ })).toBeVisible();
  await expect(dialog).toContainText("3 veteran bots played 150 games under each set of rules");
  await expect(dialog.getByRole("img", { name: /^Your rules: 1\d\d games/ })).toHaveCount(1);
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Back" }).click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("House rules for Classic");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a test can be stopped, says that games never end, and leads to one", async ({ page }) => {
    const dialog = await testRules(page, "rules=fallout&toll=100");
    const played = () => dialog.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value);
    await expect.poll(played, { intervals: [50], timeout: 60_000 }).toBeGreaterThanOrEqual(24);
    await expect(dialog).toContainText("So far: Under these rules");
    await dialog.getByRole("button", { name: "Stop" }).click();
    const conclusion = /^Under these rules \w+ games? in \w+ never ends?; under the usual ones/;
    await expect(dialog.getByRole("heading", { name: conclusion })).toBeVisible();
    await expect(dialog.getByRole("listitem").last()).toContainText("never");
    await expect(dialog).not.toContainText("150 games");
    await expectFitForFingers(page);

    await dialog.getByRole("button", { name: "Watch a game" }).click();
    await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
    await expect(page.getByRole("banner")).toContainText("Crater toll: 100");
  });
});

test("a table of bots alone is watched from the home page, and a reload goes on with the same game", async ({
  page,
}) => {
  await page.goto("/?rules=armageddon&map=caribbean&seats=human,cadet/broker,veteran/hawk");
  await expect(page.getByText("You against 2 bots")).toBeVisible();
  await page.getByLabel("Red seat").selectOption("bot");
  await expect(page.getByText("3 bots play each other")).toBeVisible();
  const callSign = await page.getByLabel("Green's name").getAttribute("placeholder");
  await page.getByRole("button", { name: "Watch", exact: true }).click();

  await expect(page.getByRole("log")).toContainText(/attacks|places|takes/);
  await expect(page.getByRole("table", { name: "Players" })).toContainText(callSign ?? "a name");
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(heading(page)).toContainText(/wins|Draw/);
  const [ending, lastLines] = [await heading(page).innerText(), await page.getByRole("log").textContent()];
  const last = await page.getByRole("slider").getAttribute("aria-valuenow");
  await expect(page).toHaveURL(new RegExp(`@${last}$`));
  const address = page.url();
  const expectSameGame = async () => {
    await expect(heading(page)).toHaveText(ending);
    await expect(page.getByRole("log")).toHaveText(lastLines ?? "");
  };
  await page.reload();
  await expectSameGame();

  await page.getByRole("button", { name: "Another game" }).click();
  await expect(heading(page)).toContainText("Round 1");
  expect(page.url().split("@")[0]).not.toBe(address.split("@")[0]);
  await page.goBack();
  await expectSameGame();
  await page.goBack();
  await expect(page.getByRole("button", { name: "Watch", exact: true })).toBeVisible();

  await page.goto("/watch#rules=poker");
  await expect(page.getByRole("alert")).toContainText("there is no rule set “poker”");
});
