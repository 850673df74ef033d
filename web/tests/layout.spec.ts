import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures";
import { fortresses } from "./support/positions";
import { openFile } from "./support/saved";
import type { Table } from "./support/table";

const sixPlayers = [
  "rules armageddon submarines=on",
  "players red blue green yellow purple orange",
  "rest green 1",
  ...fortresses,
  "at peru red 4 weapons 9",
  "at china blue 3 weapons 2",
  "at siam yellow 3",
  "at iceland purple 3",
  "at egypt orange 3",
  "round 5",
  "turn red",
].join("\n");

/** Nothing lies over a badge that is within the map's frame, and the frame keeps a share of the window's height. */
async function expectMapClear(page: Page, leastShare: number) {
  const { hidden, share } = await page.locator(".map-frame").evaluate((frame) => {
    const overlap = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const sight = frame.getBoundingClientRect();
    const covers = [...document.querySelectorAll(".panel:not(.map *), .console")]
      .map((cover) => cover.getBoundingClientRect())
      .filter((cover) => overlap(cover, sight));
    const isHidden = (place: Element) => covers.some((cover) => overlap(cover, place.getBoundingClientRect()));
    return {
      hidden: [...frame.querySelectorAll("[data-place]")].filter(isHidden).map(({ textContent }) => textContent),
      share: sight.height / innerHeight,
    };
  });
  expect(hidden).toEqual([]);
  expect(share).toBeGreaterThan(leastShare);
}

async function tour(table: Table, leastShare: number) {
  const { page } = table;
  const inspect = () => expectMapClear(page, leastShare);
  await table.create({
    from: { record: sixPlayers },
    hints: true,
    seats: (["red", "blue", "green", "yellow", "purple", "orange"] as const).map((seat) => ({ seat, kind: "person" })),
  });
  await inspect();
  for (const button of ["Menu", "I am Blue", "Chat and pacts", "Propose a pact"]) await table.press(button);
  await table.choose("Red");
  await table.press("Send the proposal");
  await inspect();
  await table.press("Pass to Red");
  await table.press("Begin turn");
  await inspect();
  await table.press("Hint");
  await expect(table.button("Do it")).toBeVisible();
  await inspect();
  await table.play("place brazil 3");
  await table.pick("venezuela");
  await expect(table.bar).toContainText("Next roll: win");
  await inspect();
  for (const name of ["Roll", "Blitz"]) await expect(table.button(name)).toBeInViewport({ ratio: 1 });
  await table.play("attack brazil venezuela 2");
  await inspect();
  if (table.legal?.occupy) await table.play("occupy 3");
  // From a battle, its territory would be a target too.
  if ((await table.step()) === "battle") await table.press("Back");
  await table.press("Launch");
  await table.pick("china");
  const fireAt = (await table.button(/^Fire/).boundingBox())?.y;
  await expect(table.bar.getByRole("definition").nth(1)).toBeAttached();
  await inspect();
  await expect(table.bar.getByRole("definition").nth(1)).toBeInViewport({ ratio: 1 });
  expect((await table.button(/^Fire/).boundingBox())?.y).toBe(fireAt);
  await table.press(/^Fire/);
  await expect(table.button("Hold fire")).toBeInViewport({ ratio: 1 });
  await inspect();
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("no notice or panel hides a number, and no name is cut", async ({ table, page }) => {
    await tour(table, 0.6);
    await table.press("Hold fire");
    await expect(page.locator(".players bdi").first()).toBeVisible();
    expect(
      await page
        .locator(".players bdi")
        .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length),
    ).toBe(0);
  });

  test("Play now is in sight in a low window", async ({ table, page }) => {
    await page.setViewportSize({ width: 1366, height: 650 });
    await page.goto("/");
    await expect(table.button("Play now")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 667, height: 320 } });

  test("held sideways, no notice or panel hides a number, an outcome or a button", ({ table }) => tour(table, 0.4));

  test("a replay of six leaves room for the map", async ({ table, page }) => {
    await page.setViewportSize({ width: 360, height: 600 });
    await page.goto("/replay");
    await openFile(page, sixPlayers);
    await expect(table.button("Play")).toBeInViewport({ ratio: 1 });
    await expectMapClear(page, 0.35);
  });
});
