import { expect, expectAccessible, expectFitForFingers, phone, sideways } from "./support/fixtures";
import { test } from "./support/party";
import { openFile, shortGame } from "./support/saved";
import { Table } from "./support/table";

const longestName = "W".repeat(24);

/** Calls `inspect` on each screen around the table, and in its dialogs. */
async function tour(table: Table, inspect: () => Promise<void>) {
  const { page, hands } = table;
  const follow = (name: string) => hands.press(page.getByRole("link", { name, exact: true }));
  const see = async (text: string) => {
    await expect(page.getByText(text).last()).toBeVisible();
    await inspect();
  };
  await page.goto("/");
  await page.getByLabel("Red's name").fill(longestName);
  await table.press("House rules");
  await see("Round limit");
  // No bot moves first, so none has a proposal of its own.
  await hands.press(page.getByRole("switch", { name: "Play in the order of the seats" }));
  await table.press("Rule B2");
  await see("Rule book");
  await page.keyboard.press("Escape");
  await table.press("Done");
  await table.press("Invite friends");
  await see("Time for a turn");
  await table.press("Open the lobby");
  await see("Invite your friends");
  await table.press("Start the game");
  await see("Your starting armies");
  await table.deploy();
  await table.press(/^Chat and pacts/);
  await table.press("Propose a pact");
  await see("Send the proposal");
  await table.press("Send the proposal");
  await table.choose("Chat");
  await see("proposes to");
  await table.press("Close");
  await table.press("Menu");
  await see("End the game early");
  await table.press("End the game");
  await table.press("End it");
  await see("Dice luck");
  await follow("Home");
  await see("Finished");
  await openFile(page, shortGame);
  await see("Chance of winning");
  await table.press("Play on from this turn");
  await see("with fresh dice");
}

test("the screens around the table work by keyboard alone, and axe finds nothing serious", async ({ page }) =>
  tour(await Table.at(page, "keyboard"), () => expectAccessible(page)));

for (const [name, device] of Object.entries({ upright: phone, sideways })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(device);

    test("the screens around the table have 44 px controls, and never scroll sideways", ({ table, page }) =>
      tour(table, () => expectFitForFingers(page)));
  });
}
