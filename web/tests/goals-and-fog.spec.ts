import { expect, expectAccessible, test } from "./support/fixtures";
import { hands } from "./support/hands";
import { fortresses, position } from "./support/positions";

test("a side one conquest from the capitals is warned of, and the end says how it won", async ({ table, page }) => {
  const pieces = ["at peru red 1", "capitals brazil peru argentina", "turn red combat"];
  await table.open(position("classic goal=capitals", ...fortresses, ...pieces));
  await expect(table.button(/^Goal/)).toContainText("Own all 3 capitals Red: 2 Blue: 0 Green: 1");
  await expect(page.getByText("You are one conquest from winning: Argentina.")).toBeVisible();
  await expect(table.place("peru")).toContainText("a capital");
  await expectAccessible(page);
  await table.play("blitz brazil argentina");
  await expect(page.locator("main.end")).toContainText("Red wins by owning every capital");
});

for (const [state, words] of [
  ["sealed blue", "You are one capital short: Argentina, a wasteland that is still sealed."],
  ["open", "You are one move from winning: into the wasteland Argentina."],
]) {
  test(`a last capital that is a wasteland, ${state}, is not called a conquest`, async ({ table, page }) => {
    const pieces = ["at peru red 1", `wasteland argentina green ${state}`, "capitals brazil peru argentina"];
    await table.open(position("thermonuclear goal=capitals", ...fortresses, ...pieces, "round 5", "turn red combat"));
    await expect(page.getByText(words ?? "")).toBeVisible();
  });
}

const missions = ["mission red destroy-red", "mission blue asia+africa", "mission green garrison", "turn red"];

test("a mission says that it has become land", async ({ table, page }) => {
  await table.open(position("classic goal=missions", ...fortresses, ...missions));
  await expect(page.getByText("The mission that was dealt cannot be met")).toBeVisible();
  await table.press(/^Goal: Own four sevenths of the land 1 of 24 territories/);
  await expect(page.getByRole("dialog", { name: "Your mission" })).toContainText("cannot be met");
});

test("on a shared device a mission lies face down until its holder looks", async ({ table, page }) => {
  await table.open(position("classic goal=missions", ...fortresses, ...missions), ["red", "blue"]);
  await expect(table.button("Goal: Mission hidden")).toBeDisabled();
  await table.press("Begin turn");
  await expect(page.getByText("four sevenths")).toHaveCount(0);
  await table.press(/Look at your mission/);
  await expect(page.getByRole("dialog")).toContainText("four sevenths");
  await table.press("Close");
  await table.play("place brazil 3");
  await table.play("end");
  await table.press("Begin turn");
  await table.press(/Look at your mission/);
  await expect(page.getByRole("dialog")).toContainText("Own Asia and Africa");
});

const dark = ["at peru red 1 weapons 6", "at india blue 2", "launched", "round 5", "turn red combat"];

test("a salvo is aimed into the fog by keyboard, and its forecast says what is unknown", async ({ table, page }) => {
  table.hands = hands.keyboard(page);
  await table.open(position("thermonuclear fog=on", ...fortresses, ...dark));
  await expect(table.place("india")).toHaveText("India: hidden by fog");
  await expectAccessible(page);
  await table.press("Launch");
  await table.pick("venezuela");
  await expect(table.bar).toContainText("the fog may hide interceptors in Central America");
  await table.pick("venezuela");
  await table.pick("india");
  await table.enter("Weapons", 3);
  await expect(table.bar.getByRole("definition")).toHaveText(["Up to 3 killed", "Its owner, armies and interceptors"]);
  await table.press("Fire 3");
  await expect(table.place("india")).toHaveText("India: wasteland, sealed, hidden by fog");
  await expect(page.getByRole("log", { name: "Events" })).toContainText("at India: Blue's land, in the fog");
});

test("rivals on one device each see only their own map, once they have taken it", async ({ table, page }) => {
  await table.open(position("thermonuclear fog=on", ...fortresses, ...dark), ["red", "blue"]);
  await expect(table.place("brazil")).toHaveCount(0);
  await table.press("Show my map");
  await expect(table.place("brazil")).toContainText("200 armies");
  await expect(table.place("japan")).toContainText("hidden by fog");
  await table.press(/^Chat and pacts/);
  await table.press("Propose a pact");
  await table.choose("Green");
  await table.press("Send the proposal");
  await expect(page.locator(".pacts article")).toHaveCount(1);
  await table.play("end");
  await expect(page.getByRole("heading")).toHaveText("Pass the device to Blue");
  await table.press("Show my map");
  await table.press(/^Chat and pacts/);
  await expect(table.button("Propose a pact")).toBeVisible();
  await expect(page.locator(".pacts article")).toHaveCount(0);
  await expect(table.place("brazil")).toContainText("hidden by fog");
  await expect(table.place("japan")).toContainText("200 armies");
  expect(await table.step()).toBe("build");
});
