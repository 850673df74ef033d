import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function arrive(page: Page): Promise<void> {
  await page.goto("./");
  await page.getByRole("link", { name: "On a real board" }).click();
}

for (const variant of ["Fallout", "Thermonuclear"]) {
  test(`${variant} prints as one page of rules and one of markers, on A4 and on Letter`, async ({ page }, info) => {
    await arrive(page);
    await page.getByRole("link", { name: variant }).click();
    await page.reload();
    await expect(page.getByRole("article")).toHaveCount(2);
    await expect(page.locator(".paper-lane")).toHaveCount(2);
    await expectAccessible(page);
    await page.evaluate(() => document.fonts.ready);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, path: info.outputPath(`${variant}-${format}.pdf`) });
      expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(2);
    }
    // A page has a fixed height, so too many words would run over its edge and still count as one.
    await page.emulateMedia({ media: "print" });
    const overflows = await page
      .getByRole("article")
      .evaluateAll((pages) => pages.map((p) => p.scrollHeight - p.clientHeight + p.scrollWidth - p.clientWidth));
    expect(overflows).toEqual([0, 0]);
  });
}

test.describe("on a phone beside the board", () => {
  test.use(phone);

  test("the round, the first strike and a wasteland are followed, over a reload and back", async ({ page }) => {
    const [turn, weapons] = [page.getByRole("region", { name: "Turn" }), page.getByRole("region", { name: "Weapons" })];
    await arrive(page);
    await page.getByLabel("Player 2").fill("<b>Black</b>");
    await page.getByRole("spinbutton", { name: "Moratorium" }).fill("1");
    await expectFitForFingers(page);
    await press(page, "Begin");
    await expect(weapons).toContainText("No launch before round 2");
    await expect(page.getByRole("button", { name: "First launch" })).toBeDisabled();
    for (const next of ["<b>Black</b>", "Player 3", "Player 1", "<b>Black</b>"]) {
      await press(page, "End turn");
      await expect(turn).toContainText(`${next}’s turn`);
    }
    await press(page, "New wasteland");
    await press(page, "Peru");
    await expect(weapons).toContainText("<b>Black</b> has it");
    await press(page, "End turn");
    await expect(turn).toContainText("Player 3’s turn");

    await page.reload();
    await expect(turn).toContainText("Round 2");
    await expect(weapons).toContainText("Gone. <b>Black</b> launched first, in round 2.");
    await expect(weapons.getByRole("listitem")).toHaveText("PeruSealed until <b>Black</b>’s turn in round 3");
    await expectAccessible(page);
    await expectFitForFingers(page);

    await press(page, "Somebody is out");
    await press(page, "Player 1");
    await press(page, "End turn");
    await expect(turn).toContainText("Round 3<b>Black</b>’s turn");
    await press(page, "Entered");
    await expect(weapons.getByRole("listitem")).toHaveCount(0);
    await press(page, "Undo");
    await expect(weapons.getByRole("listitem")).toContainText("Open");
    await press(page, "Undo");
    await expect(weapons.getByRole("listitem")).toContainText("Sealed");

    await press(page, "New game");
    await press(page, "Keep the game in hand");
    await expect(turn).toContainText("Round 2");
  });

  test("a battle and a salvo get their odds", async ({ page }) => {
    const answer = page.getByRole("region", { name: "Odds" }).getByRole("status");
    const type = async (name: string, n: number) => {
      await page.getByRole("spinbutton", { name }).fill(String(n));
      await page.keyboard.press("Tab");
    };
    await arrive(page);
    await page.getByRole("radio", { name: "Armageddon" }).check();
    await press(page, "Begin");
    await expect(answer).toContainText("triple (2.8%)");
    await type("Attackers", 1);
    await type("Defenders", 1);
    await expect(answer).toContainText("41.7% to conquer");

    await page.getByRole("radio", { name: "Salvo" }).check();
    await type("Weapons", 5);
    await type("Defenders", 7);
    await type("Interceptors", 2);
    await expect(answer).toContainText("6 killed 1 army left");
    await page.getByRole("switch", { name: "Doubled" }).click();
    await expect(answer).toContainText("3 killed 4 armies left");
    await page.reload();
    await expect(answer).toContainText("a salvo of 9");
  });
});
