import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures";
import { openFile } from "./support/saved";

/** Red can take Blue's last territory. If he does not, Blue has a set of cards to trade. */
const lastStand = `rules classic
players red blue
rest neutral 9
at brazil red 22
at peru blue 2
hand blue alaska siam china wild wild
sets 14
round 9
turn red
`;

const idleRounds = (rounds: number) =>
  "rules classic\nplayers red blue\nrest neutral 2\nat brazil red 9\nat siam blue 9\nturn red\n" +
  "red place brazil 3\nred end\nblue place siam 3\nblue end\n".repeat(rounds);

const review = (page: Page) => page.getByRole("region", { name: "Review" });

async function reviewFile(page: Page, text: string) {
  await page.goto("/");
  await openFile(page, text);
  await page.getByRole("link", { name: "Review", exact: true }).click();
}

test("the end screen shows a win that was thrown away, and it can be tried again", async ({ table, page }) => {
  await table.create({
    from: { record: lastStand },
    seats: [
      { seat: "red", kind: "person" },
      { seat: "blue", kind: "bot", bot: "veteran" },
    ],
  });
  await table.send(["red place brazil 3", "red end"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Defeat");

  const decision = review(page).getByRole("button", { name: /Round 9.*A win was on the board.*−(100|9\d) points/ });
  await expect(decision).toBeVisible();
  await expect(review(page).getByRole("status")).toContainText("1 mistake in 1 turn. Luck is counted apart.");
  await expect(review(page)).toContainText("Attack Peru from Brazil.");
  await expect(review(page).locator(".map .plan-attack")).toHaveCount(1);
  await table.choose(/^Played: wins \d%/);
  await expect(review(page).locator(".map .plan-attack")).toHaveCount(0);
  await expectAccessible(page);

  await table.choose("Blue");
  await expect(review(page).getByRole("status")).toContainText("No clear mistake in 1 turn.");
  await page.reload();
  await expect(decision).toBeVisible();

  table.forget();
  await table.press("Try it again");
  await table.press("Start the game");
  await table.settled();
  await table.play("place brazil 3");
  await table.play("blitz brazil peru");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Victory");
  await expect(review(page).getByRole("status")).toContainText("No clear mistake in 1 turn.");
});

test("a file's review can be stopped, is kept, and goes on from there", async ({ table, page }) => {
  await reviewFile(page, idleRounds(40));
  const bar = review(page).getByRole("progressbar");
  const done = async () => Number(await bar.getAttribute("value"));
  await expect.poll(done, { intervals: [10] }).toBeGreaterThan(1);
  await table.press("Stop");
  await expect(review(page)).toContainText("Stopped");
  const stoppedAt = await done();
  await page.waitForTimeout(1000);
  // The turn that was being judged may still arrive.
  expect(await done()).toBeLessThanOrEqual(stoppedAt + 1);
  await table.press("Go on");
  await expect.poll(done, { intervals: [10] }).toBeGreaterThan(stoppedAt + 1);

  await page.reload();
  expect(await done()).toBeGreaterThan(stoppedAt + 1);
});

test("a position's review is its best line", async ({ page }) => {
  await reviewFile(page, lastStand);
  await expect(review(page)).toContainText("The best line that was found wins 100% of the time");
  await expect(review(page)).toContainText("Attack Peru from Brazil.");
});

test("what a bot plays after a resignation is not held against the player", async ({ table, page }) => {
  await table.open(lastStand);
  await table.press("Menu");
  await table.press("Resign");
  await page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" }).click();
  await expect(review(page).getByRole("status")).toHaveText("There is no turn to review.");
});
