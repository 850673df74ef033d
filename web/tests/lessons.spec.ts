import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures";
import type { Table } from "./support/table";

const coach = (page: Page) => page.getByRole("region", { name: "Coach" });

async function learn(table: Table, variant: string) {
  await table.page.goto("/");
  await table.press(`Learn ${variant}`);
  await table.settled();
}

/** Each line is what the coach must say, and the move that follows its advice. */
async function follow(table: Table, script: [advice: string, move: string][]) {
  for (const [advice, move] of script) {
    await expect(coach(table.page)).toContainText(advice);
    await table.play(move);
  }
}

test("the Fallout lesson teaches a triple, a crater crossing and a card strike", async ({ table, page }) => {
  await learn(table, "Fallout");
  await expectAccessible(page);
  await follow(table, [
    ["roll three dice", "attack venezuela central-america 3"],
    ["A triple!", "move brazil north-africa 20"],
    ["half your armies there die", "place venezuela 7"],
    ["Attack Congo from the crater", "blitz north-africa congo"],
    ["You are across", "occupy 10"],
    ["Press End turn", "end"],
  ]);
  await page.reload();
  await follow(table, [["press Card strike", "nuke middle-east"]]);
  await expect(coach(page)).toContainText("Lesson complete");
  await table.press("Play this game on");
  await expect(coach(page)).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the Thermonuclear lesson teaches a first strike, an interception, a doomsday and a wasteland", async ({
    table,
    page,
  }) => {
    await learn(table, "Thermonuclear");
    await follow(table, [
      ["Choose Weapons", "arm brazil 7"],
      ["fire four", "launch north-africa from brazil 4"],
      ["North Africa is a wasteland", "end"],
      ["Blue fires back", "intercept brazil 5"],
      ["Build first", "place peru 7"],
      ["last armies are in Iceland", "launch iceland from venezuela 2"],
      ["Doomsday!", "intercept none"],
      ["walk in from Brazil", "move brazil north-africa 11"],
    ]);
    await expect(coach(page)).toContainText("Lesson complete");
  });
});

test("a learner who strays can skip a step, or start again", async ({ table, page }) => {
  await learn(table, "Fallout");
  await table.play("attack venezuela central-america 1");
  await expect(coach(page)).toContainText("this chance has gone");
  for (const next of ["Enter the crater", "Fight your way out", "Strike with a card"]) {
    await table.press("Skip this step");
    await expect(coach(page).getByRole("heading")).toContainText(next);
  }
  await follow(table, [["Press End turn", "end"]]);
  await expect(coach(page)).toContainText("press Card strike");

  await table.press("Start the lesson again");
  await expect(coach(page)).toContainText("roll three dice");
  await page.getByRole("link", { name: /home/i }).click();
  await expect(page.getByRole("link", { name: /Fallout lesson/ })).toHaveCount(1);
});
