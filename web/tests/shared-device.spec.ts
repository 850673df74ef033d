import { expect, test } from "./support/fixtures";
import { fortresses, position } from "./support/positions";

const forces = ["at peru red 1 weapons 3", "at siam blue 4 weapons 3", "hand red alaska", "hand blue congo"];

test.beforeEach(async ({ table, page }) => {
  await page.clock.install();
  await table.open(position("thermonuclear", ...fortresses, ...forces, "round 5", "turn red combat"), ["red", "blue"]);
  await expect(table.button(/^Your cards/)).toContainText("Cards hidden");
  await table.press("Begin turn");
  await expect(page.locator(".card b")).toHaveText(["Alaska"]);
});

test("people who share a device never see each other's cards, even after a double press", async ({ table, page }) => {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await table.press("End turn");
  await expect.poll(() => page.clock.runFor(1).then(() => table.step())).toBe("hand-over");
  await page.clock.runFor(400);
  await expect(table.bar).toContainText("Pass the device to Blue");
  await expect(table.button("Begin turn")).toBeDisabled();
  await expect(page.locator(".card")).toHaveCount(0);
  await page.clock.resume();
  await table.press("Begin turn");
  await expect(page.locator(".card b")).toHaveText(["Congo"]);
});

test("one who intercepts is not left with the mover's cards", async ({ table, page }) => {
  await table.play("launch siam from peru 1");
  await expect(page.locator(".card")).toHaveCount(0);
  await table.play("intercept siam 1");
  await expect(table.bar).toContainText("Pass the device to Red");
  await expect(page.locator(".card")).toHaveCount(0);
  await table.press("Go on");
  await expect(page.locator(".card b")).toHaveText(["Alaska"]);
  await expect(page.getByRole("region", { name: "While you were away" })).toContainText("Blue shoots down 1");
});

test("a pact is answered by whoever takes the device, and the mover is told when he has it back", async ({
  table,
  page,
}) => {
  await table.press(/^Chat and pacts/);
  await table.press("Propose a pact");
  await table.choose("Blue");
  await table.press("Send the proposal");
  await expect(table.button("Withdraw")).toBeVisible();
  await expect(table.button("Accept")).toHaveCount(0);
  await table.press("Pass to Blue");
  await expect(page.locator(".card")).toHaveCount(0);
  await table.press("I am Blue");
  await expect(page.locator(".card b")).toHaveText(["Congo"]);
  await table.press("Accept");
  await table.press("Pass it back");
  await expect(page.locator(".card")).toHaveCount(0);
  await table.press("Go on");
  await expect(page.getByRole("log", { name: "From the table" })).toContainText("Blue and Red agree a pact");
});

test("another resigns only once the mover's cards are put away", async ({ table, page }) => {
  await table.press("Menu");
  await expect(table.button("Resign for Blue")).toHaveCount(0);
  await table.press("Pass to Blue");
  await table.press("Menu");
  await table.press("Resign for Blue");
  await expect(page.locator(".card")).toHaveCount(0);
  await table.press("Resign");
  await expect(table.bar).toContainText("Pass the device to Red");
});

test("one who resigns is not left with the other's cards", async ({ table, page }) => {
  await table.press("Menu");
  await table.press("Resign for Red");
  await table.press("Resign");
  await expect(table.bar).toContainText(/Pass the device to Blue|waiting for Blue/);
  await expect(table.button(/^Your cards/)).toContainText("Cards hidden");
  await expect(page.locator(".card")).toHaveCount(0);
});
