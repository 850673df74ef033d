import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { playToTheEnd } from "./support/player";
import type { Table } from "./support/table";

/** Starts a named set-up from the home page. */
async function start(table: Table, name: string) {
  await table.page.goto("/");
  await table.press(/^Set-ups/);
  await table.press(new RegExp(`^${name}`));
  await expect(table.button(new RegExp(`^Set-ups: ${name}.*About.\\d+.rounds`))).toBeVisible();
  await table.press("Play now");
  await table.settled();
}

/** The player only builds, so the bots soon end it. */
async function finish(table: Table) {
  await playToTheEnd(table, []);
  await expect(table.page.locator("main.end").getByRole("heading", { level: 1 })).toHaveText(/Victory|Defeat|Draw/);
}

test("Decapitation is played to its end, from a capital chosen by pointing", async ({ table }) => {
  await start(table, "Decapitation");
  const [capital = ""] = table.legal?.capital ?? [];
  await expect(table.button(/^Goal: Own all 5 capitals/)).toBeVisible();
  await table.play(`capital ${capital}`);
  expect(table.view?.territories[capital]?.capital).toBe(true);
  await finish(table);
});

test("Secret orders is played to its end, which shows every mission", async ({ table, page }) => {
  await start(table, "Secret orders");
  await finish(table);
  await expect(page.getByRole("region", { name: "The missions" }).getByRole("listitem")).toHaveCount(5);
});

test("Blackout is played to its end, and replayed as one side saw it", async ({ table, page }) => {
  await start(table, "Blackout");
  await finish(table);
  await page.getByRole("link", { name: "Replay" }).click();
  const unknownTotals = page.getByRole("table", { name: "Players" }).getByRole("cell", { name: "?" });
  await table.press("Next turn");
  const heading = await page.getByRole("heading", { level: 1 }).innerText();
  await expect(unknownTotals).toHaveCount(0);
  await page.getByLabel("What to show").selectOption("blue");
  await expect(unknownTotals).toHaveCount(9);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("Missile Crisis is played to its end", async ({ table }) => {
    await start(table, "Missile Crisis");
    await finish(table);
  });

  test("what is illegal is not offered, and says why", async ({ table, page }) => {
    await page.goto("/?goal=share");
    await table.press(/^Teams/);
    await table.press("2 against 2");
    await expect(page.getByRole("radiogroup", { name: "Team of blue" }).getByLabel("Team A")).toBeDisabled();
    await expect(page.getByText("A team of 3 among 4 could start with its 70% share")).toBeVisible();
    await expectFitForFingers(page);
    await expectAccessible(page);
    await table.press("Done");
    await expect(page.getByText("You and Green against Blue and Yellow.")).toBeVisible();
    await table.press(/^House rules/);
    await expect(page.getByRole("radio", { name: "Missions" })).toBeDisabled();
    await expect(page.getByText("cannot be played in teams")).toBeVisible();
  });
});

test("a link chooses a set-up, which can be saved and shared; a bad one changes nothing", async ({ table, page }) => {
  const query = "rules=thermonuclear&map=arctic&seats=human,recruit,bot&teams=1+2&fog=on&yield=2";
  const summary = page.getByText("You and Blue against Green. Yield: 2. Fog: on.");
  await page.goto(`/?${query}`);
  await expect(summary).toBeVisible();
  await expect(page).toHaveURL(".");
  await table.press(/^Set-ups/);
  expect(await page.getByRole("textbox", { name: "Link to this set-up" }).inputValue()).toContain(`/?${query}`);
  await page.getByLabel("Name for this set-up").fill("Big bombs");
  await table.press("Save");
  await table.press("Close");
  await table.press("Back to a plain game");
  await expect(page.getByText("You against 2 bots.")).toBeVisible();

  await page.goto("/?rules=thermonuclear&yield=12");
  await expect(page.getByRole("alert")).toContainText("yield must be a whole number from 1 to 9, not “12”");
  await expect(page.getByText("You against 2 bots.")).toBeVisible();
  await table.press(/^Set-ups/);
  await table.press("Big bombs");
  await expect(summary).toBeVisible();
});
