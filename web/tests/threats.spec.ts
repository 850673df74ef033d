import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";

/** Blue gets 3 builds. Neutral holds the rest of the world. */
const duel = (...lines: string[]) =>
  ["rules thermonuclear", "players red blue", "rest neutral 50", "round 5", "launched", ...lines].join("\n");

const inDanger = duel("at brazil red 16", "at japan blue 90 weapons 14", "turn red combat");

test("a player is told who could wipe him out, and is asked once before he ends a turn so", { tag: "@server" }, async ({
  table,
  page,
}) => {
  await table.open(inDanger, ["red", "blue"]);
  await table.press(/^(Begin turn|Go on)$/);
  const sentence = "Blue could field 17 weapons. You have 16 armies.";
  await expect(page.getByRole("status").filter({ hasText: sentence })).toBeVisible();
  await table.press("End turn");
  await expect(page.getByRole("dialog")).toContainText(sentence);
  await table.press("Go back");
  expect(table.moves).toEqual([]);
  await table.press("End turn");
  await table.press("Do it anyway");

  await expect(table.button("Begin turn")).toBeVisible();
  await expect(page.getByText("could field")).toHaveCount(0);
  await table.press("Begin turn");
  await expect(page.getByText("You could field 17 weapons. Red has 16 armies.")).toBeVisible();
  await table.send(["blue arm japan 3", "blue end", "red place brazil 3"]);
  await expect.poll(() => table.position).toBe(4);
  await table.press(/^(Begin turn|Go on)$/);
  await expect(page.getByText("Blue could field 20 weapons. You have 19 armies.")).toBeVisible();
  await table.press("End turn");
  await expect.poll(() => table.moves.at(-1)).toBe("red end");
});

test("the host can turn it off between people", async ({ table, page }) => {
  await table.open(inDanger, ["red", "blue"]);
  await table.press(/^(Begin turn|Go on)$/);
  await expect(page.getByText("could field")).toBeVisible();
  await table.press("Menu");
  await page.getByRole("switch", { name: "Warn of a wipe-out" }).click();
  await expect(page.getByRole("radio", { name: "Threats" })).toHaveCount(0);
  await table.press("Close");
  await expect(page.getByText("could field")).toHaveCount(0);
  await table.press("End turn");
  await expect.poll(() => table.moves).toEqual(["red end"]);
});

test.describe("on a phone", () => {
  test.use(phone);
  test("the figures count a possible set and the interceptors", async ({ table, page }) => {
    const cards = "hand blue alaska alberta peru";
    await table.open(duel("at brazil red 16 weapons 2", "at japan blue 9 weapons 12", cards, "turn red"));
    await expect(page.getByText("could field")).toHaveText(
      "Blue could field 19 weapons, with a set. You have 16 armies: it takes 18 weapons to wipe you out.",
    );
    await expectFitForFingers(page);
    await table.press("Threats");
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
      /12 ready · 3 builds · up to 4 from cards · against 2 interceptors\s*Enough/,
      /You could field 5 weapons\. Blue has 9 armies: it takes 21 weapons .*16 short/,
    ]);
    await expectAccessible(page);
  });
});
