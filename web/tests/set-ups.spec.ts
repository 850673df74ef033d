import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { playToTheEnd } from "./support/player";
import type { Table } from "./support/table";

/** Starts a named set-up from the home page. */
async function start(table: Table, name: string) {
  await table.page.goto("/");
  await table.press(/^Set-ups/);
  await table.press(new RegExp(`^${name}`));
  await expect(table.button(new RegExp(`^Set-ups: ${name}.*About.\\d+.rounds`))).toBeVisible();
  await table.playNow();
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
    await expect(page.getByText("You and Bastion against Talon and Cinder.")).toBeVisible();
    await table.press(/^House rules/);
    await expect(page.getByRole("radio", { name: "Missions" })).toBeDisabled();
    await expect(page.getByText("cannot be played in teams")).toBeVisible();
  });
});

test("a link chooses a set-up, which can be saved and shared; a bad one changes nothing", async ({ table, page }) => {
  const query = "rules=thermonuclear&map=arctic&seats=human,recruit,bot&teams=1+2&fog=on&yield=2";
  const summary = page.getByText("You and Blue against Bastion. Yield: 2. Fog: on.");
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

test("set-ups that are saved in two tabs are all kept", async ({ page, context }) => {
  const tabs = { First: page, Second: await context.newPage() };
  for (const tab of Object.values(tabs)) {
    // A tab that is asleep hears nothing of the other's changes.
    await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await tab.goto(tab === page ? "/" : page.url());
    await tab.getByRole("button", { name: /^Set-ups/ }).click();
  }
  for (const [name, tab] of Object.entries(tabs)) {
    await tab.getByLabel("Name for this set-up").fill(name);
    await tab.getByRole("button", { name: "Save", exact: true }).click();
    await expect(tab.getByRole("list", { name: "Saved set-ups" })).toContainText(name);
    await expect.poll(() => tabs.Second.evaluate(() => localStorage.getItem("nukerisk.set-ups"))).toContain(name);
  }
  await page.reload();
  await page.getByRole("button", { name: /^Set-ups/ }).click();
  await expect(page.locator(".set-up-saved")).toHaveText(["Second", "First"]);
});

test("set-ups that a release saved are still listed", async ({ table, page }) => {
  const saved = '[{"name":"Old","query":"rules=classic&seats=human,bot"}]';
  await page.addInitScript((saved) => localStorage.setItem("nukerisk.set-ups", saved), saved);
  await page.goto("/");
  await table.press(/^Set-ups/);
  await expect(page.locator(".set-up-saved")).toHaveText(["Old"]);
});

test("teams with capitals are warned, and two teammates who are left alone can part", async ({ table, page }) => {
  const warning = page.getByText("win before everybody has had a turn");
  await page.goto("/?rules=classic&seats=human,bot,bot&teams=1+2&goal=capitals");
  for (const dialog of [/^House rules/, /^Teams/]) {
    await table.press(dialog);
    await expect(warning).toBeVisible();
    await table.press("Close");
  }
  await page.getByRole("combobox", { name: "Green seat" }).selectOption("none");
  await expect(table.button(/^Play now/)).toBeDisabled();
  await table.press(/^Teams/);
  await table.press("No teams");
  await table.press("Done");
  await expect(table.button(/^Play now/)).toBeEnabled();
  await table.press(/^House rules/);
  await expect(warning).toHaveCount(0);
});
