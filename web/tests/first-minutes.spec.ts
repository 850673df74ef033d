import type { Page } from "@playwright/test";
import type { Seat, Table as TableInfo } from "../src/wire.gen";
import { seatBot } from "./support/bots";
import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { openFile } from "./support/saved";
import type { Table } from "./support/table";

/** The bots of the table that the page has gone to, as the server has them. */
async function botsAt(page: Page): Promise<string[]> {
  await expect(page.locator(".play")).toBeVisible();
  const { seats }: TableInfo = await (await page.request.get(`/api/v1/tables/${page.url().split("/").pop()}`)).json();
  return seats.flatMap(({ seat, name, bot }) => (bot ? `${seat} ${name} ${bot}` : [])).sort();
}

const stacksOf = ({ view }: Table, seat: Seat) =>
  Object.values(view?.territories ?? {}).flatMap(({ owner, armies = 0 }) => (owner === seat ? armies : []));

test("one control sets every bot's strength, and the seats' menus name no bots", async ({ table, page }) => {
  await page.goto("/");
  await expect(page.getByRole("radio", { name: "Normal" })).toBeChecked();
  await expect(page.getByLabel("Blue seat").locator("option")).toHaveText(["Bot: Hawk", "Person", "Nobody"]);
  await seatBot(page, "Green", "general/hawk");
  await expect(page.getByRole("radiogroup", { name: "Difficulty" }).locator(":checked")).toHaveCount(0);
  await table.choose("Easy");
  await page.reload();
  await expect(page.getByLabel("Green's name")).toHaveAttribute("placeholder", "Talon 2");
  await table.press("Play now");
  expect(await botsAt(page)).toEqual([
    "blue Talon cadet/hawk",
    "green Talon 2 cadet/hawk",
    "yellow Cinder cadet/scorcher",
  ]);
});

test("a link that names bots, and what the last release saved, seat the same bots", async ({ table, page }) => {
  await page.goto("/?seats=human,general/broker,recruit,bot");
  await expect(page).toHaveURL(".");
  await table.press("Play now");
  expect(await botsAt(page)).toEqual([
    "blue Ledger general/broker",
    "green Green recruit",
    "yellow Cinder veteran/scorcher",
  ]);

  const seats = [
    { seat: "red", kind: "person" },
    { seat: "blue", kind: "bot" },
    { seat: "green", kind: "bot", bot: "general", name: "Rex" },
    ...["yellow", "purple", "orange"].map((seat) => ({ seat, kind: "none" })),
  ];
  const saved = { set: "classic", options: {}, seats, own: "red", keepOrder: false, placeByHand: false };
  await page.evaluate(
    (text) => localStorage.setItem("nukerisk.setup", text),
    JSON.stringify({ ...saved, clock: {}, hints: false }),
  );
  await page.goto("/");
  await table.press("Play now");
  expect(await botsAt(page)).toEqual(["blue Talon veteran/hawk", "green Rex general"]);
});

test("a lobby's difficulty holds for its bots and its open seats, and only a long game is offered a channel", async ({
  table,
  page,
}) => {
  await page.goto("/");
  await table.press("Invite friends");
  await table.press("Open the lobby");
  await page.locator(".roster").getByLabel("Green seat").selectOption("bot");
  await expect(page.locator(".roster [data-seat=green]")).toContainText("Bastion");
  await table.choose("Hard");
  await expect(page.locator(".roster [data-seat=green]")).toContainText("General sentinel");

  await expect(page.getByLabel("Webhook address")).toHaveCount(0);
  await table.press("Change the clocks");
  await page.getByLabel("Time for a turn").selectOption({ label: "1 day" });
  await table.press("Apply");
  await expect(page.getByLabel("Webhook address")).toBeVisible();

  await table.press("Start the game");
  expect(await botsAt(page)).toEqual([
    "blue Talon general/hawk",
    "green Bastion general/sentinel",
    "yellow Cinder general/scorcher",
  ]);
  await table.settled();
  expect(table.legal?.step, "on a long clock nobody waits for a draft").not.toBe("deploy");
});

test("the starting armies are a draft, which one pick changes and one press deploys", async ({ table, page }) => {
  await page.goto("/?order=seats");
  await expect(page).toHaveURL(".");
  await table.press("Play now");
  await table.settled();
  await expect(table.button("Deploy")).toBeEnabled();
  await expectAccessible(page);
  const [chosen = ""] = table.legal?.place?.territories ?? [];
  await table.pick(chosen);
  const field = page.getByRole("spinbutton");
  const added = Number(await field.inputValue());
  expect(added).toBeGreaterThan(0);
  await table.deploy();
  await table.settled();
  expect(table.legal?.step).toBe("build");
  expect(table.view?.territories[chosen]?.armies).toBe(1 + added);
  for (const seat of ["red", "blue", "green", "yellow"] as const) {
    expect(Math.max(...stacksOf(table, seat))).toBeLessThan(15);
    expect(stacksOf(table, seat).filter((armies) => armies > 1).length).toBeGreaterThan(2);
  }
});

test("drafted armies go down together, even where others' moves are animated", async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem("nukerisk.speed", '"slow"'));
  await page.goto("/?order=seats");
  await expect(page).toHaveURL(".");
  await table.press("Play now");
  await table.settled();
  await page.locator(".play").evaluate((play) => {
    const count = () => sessionStorage.setItem("shown", String(Number(sessionStorage.getItem("shown")) + 1));
    new MutationObserver(count).observe(play, { attributeFilter: ["data-position"] });
  });
  await table.deploy();
  await table.settled();
  expect(table.position).toBe(78);
  expect(await page.evaluate(() => Number(sessionStorage.getItem("shown")))).toBeLessThan(20);
});

test("Alerts and Your code wait for a first game", async ({ table, page }) => {
  const own = page.getByRole("navigation", { name: "You" });
  await page.goto("/");
  await expect(own).toContainText("Games and record");
  await expect(own).not.toContainText(/Alerts|Your code/);
  await table.playNow();
  await page.goBack();
  await expect(own).toContainText(/Alerts.*Your code/);
});

const atWar = `rules thermonuclear moratorium=0
  players red blue green yellow
  rest green 1
  at brazil red 19 weapons 6
  at ural blue 30
  at japan yellow 1
  at siam yellow 9
  hand blue peru congo
  round 5
  turn red combat`;

const meet = (table: Table) =>
  table.create({
    from: { record: atWar },
    seats: [
      { seat: "red", kind: "person" },
      { seat: "blue", kind: "bot", bot: "veteran/sentinel", name: "Bastion" },
      { seat: "green", kind: "bot", bot: "veteran" },
      { seat: "yellow", kind: "bot", bot: "veteran/scorcher" },
    ],
  });

test("at 1280x800 every bot has its tag, a remark has its emblem, and news has no rule id", async ({ table, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await meet(table);
  const tags = page.locator(".players .players-words small");
  await expect(tags).toHaveText(["you", "sentinel", "veteran", "Cinder"]);
  for (const tag of await tags.all()) {
    await expect(tag).toBeInViewport({ ratio: 1 });
    const overrun = (it: Element) =>
      it.getBoundingClientRect().right - (it.closest("th")?.getBoundingClientRect().right ?? 0);
    expect(await tag.evaluate(overrun)).toBeLessThanOrEqual(0);
  }
  await expect(page.locator(".players [data-emblem]")).toHaveCount(2);
  await table.play("launch japan from brazil 1");
  await expect(page.locator(".talk-remark")).toContainText("Yellow (Cinder):");
  await expect(page.locator(".talk-remark [data-emblem=scorcher]")).toBeVisible();
  await expect(page.locator(".notice-headline")).toBeVisible();
  await expect(page.locator(".notice .rule-link")).toHaveCount(0);
});

test("the replay's table counts the cards", async ({ page }) => {
  await page.goto("/replay");
  await openFile(page, atWar);
  const players = page.getByRole("table", { name: "Players" });
  await expect(players.getByRole("columnheader")).toContainText(["Wpns", "Cards"]);
  await expect(players.getByRole("row", { name: /Blue/ }).getByRole("cell").nth(3)).toHaveText("2");
});

for (const [width, height, least] of [
  [320, 568, 200],
  [360, 640, 260],
] as const) {
  test.describe(`on a phone of ${width}x${height}`, () => {
    test.use({ ...phone, viewport: { width, height } });

    test("notices leave room for the map", async ({ table, page }) => {
      const mapHeight = async () => (await page.locator(".map-frame").boundingBox())?.height;
      await meet(table);
      await table.play("launch japan from brazil 1");
      await expect(page.locator(".notice").nth(1)).toBeAttached();
      expect(await mapHeight()).toBeGreaterThan(least);
      await table.press("Hint");
      await expect(table.button("Do it")).toBeInViewport({ ratio: 1 });
      expect(await mapHeight()).toBeGreaterThan(least);
    });

    test("the difficulty and the draft are fit for fingers", async ({ table, page }) => {
      await page.goto("/");
      await table.press("Each bot");
      await expectFitForFingers(page);
      await table.press("Done");
      await table.press("Play now");
      await table.settled();
      await table.press("Clear");
      await expect(table.button("Deploy")).toBeDisabled();
      await table.press("Back to the suggestion");
      await expect(table.button("Deploy")).toBeInViewport({ ratio: 1 });
    });
  });
}
