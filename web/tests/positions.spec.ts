import { readFile } from "node:fs/promises";
import type { Browser, Page } from "@playwright/test";
import { pinnedPosition } from "../src/testing/links";
import { expect, expectAccessible, expectFitForFingers, faultsOf, phone, test } from "./support/fixtures";
import { openFile, shortGame } from "./support/saved";

const markup = "<img src=x onerror=alert(1)>";

const place = (page: Page, id: string) => page.locator(`[data-place="${id}"]`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const status = (page: Page) => page.locator(".editor-status");

async function openEditor(page: Page, query: string): Promise<void> {
  await page.goto(`/?${query}`);
  await expect(page).not.toHaveURL(/rules=/);
  await page.getByRole("link", { name: "Make a position" }).click();
  await expect(status(page)).toContainText("Red to play");
}

/** A page in a browser that has stored nothing. */
async function inFreshBrowser(browser: Browser, address: string, use: (page: Page) => Promise<void>): Promise<void> {
  const page = await browser.newPage();
  const faults = faultsOf(page);
  await page.goto(address);
  await use(page);
  await page.close();
  expect(faults).toEqual([]);
}

test("a position is painted and shared, and a stranger opens and plays it", async ({ page, browser }) => {
  await openEditor(page, "rules=armageddon&seats=human,bot,bot&submarines=on&moratorium=0");
  await choose(page, "Green");
  await button(page, "All green").click();

  // One drag paints, and is one step to undo.
  await choose(page, "Red");
  await place(page, "venezuela").hover();
  await page.mouse.down();
  for (const id of ["brazil", "argentina"]) await place(page, id).hover();
  await page.mouse.up();
  await expect(place(page, "argentina")).toHaveText(/Red, 1 army/);
  await page.keyboard.press("Control+z");
  await expect(place(page, "venezuela")).toHaveText(/Green, 1 army/);
  await button(page, "Redo").click();

  // By keys alone: a name, the next colour, Enter, and a number.
  await place(page, "brazil").focus();
  await page.keyboard.type("peru]");
  await page.keyboard.press("Enter");
  await page.keyboard.type("12");
  await expect(place(page, "peru")).toHaveText(/Blue, 12 armies/);

  await choose(page, "Red");
  await choose(page, "Weapons");
  for (const id of ["brazil", "brazil", "arctic"]) await place(page, id).click();
  await place(page, "brazil").click({ button: "right" });
  for (const [brush, id] of Object.entries({ Crater: "china", Wasteland: "egypt", Card: "japan" })) {
    await choose(page, brush);
    await place(page, id).click();
  }
  await choose(page, "Story");
  await page.getByLabel("Title").fill(markup);
  await page.getByLabel("Briefing").fill("Blue is alone.\n# Finish him & go");
  await button(page, "Add a goal").click();
  await page.getByLabel("Goal", { exact: true }).selectOption("Put a player out");
  await expect(status(page)).toContainText("Put Blue out this turn.");
  await expectAccessible(page);

  await page.reload();
  await expect(place(page, "brazil")).toHaveText(/Red, 1 army, 1 weapon/);
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this position").inputValue();

  await inFreshBrowser(browser, link, async (stranger) => {
    await expect(stranger.getByRole("heading", { level: 1 })).toHaveText(markup);
    await expect(stranger.getByRole("article")).toContainText("# Finish him & go");
    await expect(stranger.getByRole("article")).toContainText("You are Red, in round 1. Put Blue out this turn.");
    await stranger.getByRole("link", { name: "home" }).click();
    await stranger.getByRole("link", { name: "Games and record" }).click();
    await expect(stranger.getByText(/no games/i).first()).toBeVisible();
    await stranger.evaluate(() => history.go(-2));
    await button(stranger, "Play").click();
    await expect(stranger).toHaveURL(/\/t\//);
    for (const [id, contents] of Object.entries({
      peru: /12 armies/,
      brazil: /1 army, 1 weapon/,
      arctic: /1 weapon/,
      china: /crater/,
      egypt: /wasteland/,
    })) {
      await expect(place(stranger, id)).toHaveText(contents);
    }
    await expect(stranger.locator(".card").first()).toContainText("Japan");
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("an impossible position says why, and cannot be shared", async ({ page }) => {
    await openEditor(page, "rules=fallout&map=caribbean&seats=human,bot,bot");
    const first = page.locator("[data-place]").first();
    for (const brush of ["Card", "Crater"]) {
      await choose(page, brush);
      await first.tap();
    }
    const why = /is a crater, so its card is out of the game/;
    await expect(status(page)).toContainText(why);
    await expectFitForFingers(page);
    await button(page, "Share").tap();
    await expect(page.getByRole("dialog")).toContainText(why);
    await page.keyboard.press("Escape");
    await page.getByLabel("Its card").selectOption("Not placed");
    await expect(status(page)).toContainText("Red to play");
  });

  test("a link from another host is pasted, and a damaged one is refused", async ({ page }) => {
    await page.goto("/position");
    await button(page, "Open a link or file").tap();
    await page.getByLabel("Link", { exact: true }).fill(`https://example.org/risk/#${pinnedPosition}`);
    await button(page, "Open the link").tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Beachhead ☢");
    await expect(page.getByRole("article")).toContainText("Take North Africa this turn.");
    await expectFitForFingers(page);
    await expectAccessible(page);

    await button(page, "Edit").tap();
    await expect(place(page, "brazil")).toHaveText(/Red, 4 armies, 8 weapons/);
    await button(page, "Undo").tap();
    await expect(place(page, "brazil")).not.toHaveText(/weapons/);

    await page.evaluate((cut) => location.assign(`#${cut}`), pinnedPosition.slice(0, -5));
    await expect(page.getByRole("alert")).toContainText("This link is damaged or cut off.");
  });
});

test("a turn of a replay becomes a position, which another tab shows too", async ({ page, context }) => {
  await page.goto("/");
  // A title does not make a scenario of a saved game.
  await openFile(page, `${shortGame}note title Our game`);
  await button(page, "Next turn").click();
  await button(page, "Edit and share").click();
  await expect(status(page)).toContainText("Blue to play");
  await expect(place(page, "peru")).toHaveText(/Red, 8 armies/);
  await choose(page, "Cards");
  await expect(page.getByRole("button", { name: /^Remove Alaska/ })).toBeVisible();
  await page.getByLabel("Add to Blue’s hand").focus();
  await page.keyboard.type("sia");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveText([/Alaska/, /Siam/]);

  const other = await context.newPage();
  await other.goto(page.url());
  await place(other, "peru").click();
  await other.keyboard.type("5");
  await expect(place(page, "peru")).toHaveText(/5 armies/);
  await other.close();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Blue’s turn");
});

test("a game that is still going gives no position", async ({ page }) => {
  await page.goto("/");
  await openFile(page, shortGame);
  await button(page, "Play on from this turn").click();
  await button(page, "Start the game").click();
  await expect(page).toHaveURL(/\/t\//);
  await page.goto(`${page.url()}/replay`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Red’s turn");
  await expect(button(page, "Edit and share")).toHaveCount(0);
});

test("a position on an added map is a file, which opens where the map is unknown", async ({
  page,
  browser,
  baseURL,
}) => {
  const map = "[Map]\n[Continents]\nIsles=2\n[Territories]\nAnse,9,9,Isles,Baie\nBaie,90,9,Isles,Anse,Cote\n".concat(
    "Cote,180,9,Isles,Baie,Dune\nDune,9,90,Isles,Cote,Etang\nEtang,90,90,Isles,Dune,Greve\nGreve,180,90,Isles,Etang\n",
  );
  await openEditor(page, "rules=classic&seats=human,bot,bot");
  await choose(page, "Game");
  await page.getByRole("button", { name: "Map: The World" }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Add a map" }).click();
  await (await chooser).setFiles({ name: "isles.map", mimeType: "text/plain", buffer: Buffer.from(map) });
  await button(page, "Choose it").click();
  await place(page, "dune").click();
  await page.keyboard.type("17");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("the position is a file");
  await expect(page.getByLabel("Link to this position")).toHaveCount(0);
  const download = page.waitForEvent("download");
  await button(page, "Save as a file").click();
  expect((await download).suggestedFilename()).toBe("a-position.nrisk");
  const file = await readFile(await (await download).path(), "utf8");

  await inFreshBrowser(browser, baseURL ?? "", async (stranger) => {
    await openFile(stranger, file);
    await expect(stranger.getByRole("article")).toContainText("Play on against bots.");
    await stranger.reload();
    await button(stranger, "Edit").click();
    await expect(place(stranger, "dune")).toHaveText(/Red, 17 armies/);
    await expect(status(stranger)).toContainText("Red to play");
    await button(stranger, "Play").click();
    await expect(stranger).toHaveURL(/\/t\//);
    await expect(place(stranger, "dune")).toHaveText(/17 armies/);
  });
});
