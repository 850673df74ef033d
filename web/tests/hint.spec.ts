import { readFileSync } from "node:fs";
import { expect, phone, test } from "./support/fixtures";

const position = (path: string) => readFileSync(new URL(`../../internal/${path}.nrisk`, import.meta.url), "utf8");

test("a hint draws its whole plan, which goes when it is dismissed", async ({ table, page }) => {
  await table.open(position("bot/roster/testdata/missed-win-1"));
  await table.press("Hint");
  await expect(page.getByRole("status").filter({ hasText: "win the game" })).toBeVisible();
  // Every one of Blue's thirteen territories has a step, the last of them a salvo.
  await expect(page.locator("[data-plan]:has(.plan-number)")).toHaveCount(13);
  await expect(page.locator(".plan-attack").first()).toBeVisible();
  await expect(page.locator(".plan-tag-salvo").last()).toContainText("×");
  await table.press("Dismiss the hint");
  await expect(page.locator("[data-plan]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a hint names the win that it passes over", async ({ table, page }) => {
    await table.open(position("study/advice/testdata/gamble"));
    await table.press("Hint");
    await expect(page.getByText("You could try to win at once")).toBeInViewport({ ratio: 1 });
    await expect(table.button("Do it")).toBeInViewport({ ratio: 1 });
  });
});
