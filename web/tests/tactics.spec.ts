import { expect, test } from "./support/fixtures";

test("the rule book's tactics lead to their chapters of puzzles", async ({ table, page }) => {
  const book = page.getByRole("dialog", { name: "Rule book" });
  await page.goto("/");
  await table.press("House rules");
  await table.press("Rule B15");
  await book.getByRole("button", { name: "Tactics" }).click();
  await expect(book.getByRole("link")).toHaveCount(10);
  await book.getByRole("link", { name: "Try doomsday" }).click();
  await expect(book).toBeHidden();
  const chapter = page.getByRole("region", { name: "Doomsday" });
  await expect(chapter).toBeInViewport();
  await expect(chapter.getByRole("link").first()).toBeFocused();
});
