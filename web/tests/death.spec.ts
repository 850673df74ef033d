import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { position } from "./support/positions";

/** Red's last army stands in Peru, and he holds its card. */
const doomed = (...lines: string[]) =>
  position("fallout", "at peru red 1", "at japan blue 9", "hand red peru", "round 4", ...lines);

test.describe("on a phone", () => {
  test.use(phone);

  test("one who is put out is told by whom and how, and the game waits until he watches it", async ({
    table,
    page,
  }) => {
    await page.addInitScript(() => localStorage.setItem("nukerisk.speed", '"fast"'));
    await table.open(
      position("classic", "at madagascar red 1", "at east-africa blue 300", "round 4", "turn red combat"),
    );
    await table.press("End turn");
    const card = page.getByRole("region", { name: "You are out" });
    await expect(card).toContainText("Blue stormed Madagascar, your last stand.");
    await expect(card.getByRole("link", { name: "New game" })).toBeVisible();
    await expect(table.button("Watch")).toBeFocused();
    await expectAccessible(page);
    await expectFitForFingers(page);
    const shown = await page.locator("[data-position]").getAttribute("data-position");
    await expect.poll(() => table.finished).toBe(true);
    await expect(page.locator("[data-position]")).toHaveAttribute("data-position", shown ?? "");
    await table.press("Watch");
    await expect(card).toHaveCount(0);
    await expect(page.locator("[data-position]")).not.toHaveAttribute("data-position", shown ?? "");
  });
});

for (const [where, speed] of [
  ["over the map", "fast"],
  ["on the end screen", "instant"],
]) {
  test(`against bots, the last turn is retried from the card ${where}`, async ({ table, page }) => {
    await page.addInitScript((speed) => localStorage.setItem("nukerisk.speed", `"${speed}"`), speed);
    await table.open(doomed("turn red"));
    const lost = page.url();
    await table.send(["red nuke peru"]);
    await expect(page.locator(speed === "fast" ? ".death-over-map" : "main.end")).toContainText(
      "card strike fell on your last army, in Peru",
    );
    await table.press("Retry my last turn");
    await expect(page).not.toHaveURL(lost);
    await expect(table.place("peru")).toContainText("Red, 1 army");
    await expect(page.getByRole("banner")).toContainText(/Round 4.*Your turn/i);
    await expect(table.button("Card strike")).toBeVisible();
  });
}

test("on a shared device there is no card while another is still in", async ({ table, page }) => {
  await table.open(doomed("turn red"), ["red", "blue"]);
  await table.press("Begin turn");
  await table.send(["red nuke peru"]);
  await expect(table.place("peru")).toContainText("crater");
  await expect(table.button("Begin turn")).toBeVisible();
  await expect(page.locator(".death")).toHaveCount(0);
});
