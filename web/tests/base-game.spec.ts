import { expect, test } from "./support/fixtures";
import { fortresses, position } from "./support/positions";

const classic = (...lines: string[]) => position("classic", ...fortresses, ...lines);

test("an ordinary turn takes seven clicks", async ({ table }) => {
  await table.open(classic("turn red"));
  await table.pick("brazil");
  await table.press("All here");
  await table.press("Confirm");
  await expect(table.bar).toContainText("Attack from Brazil");
  await table.pick("peru");
  await table.press("Blitz");
  await table.press(/^Move in/);
  await table.press("End turn");
  await expect
    .poll(() => table.moves.slice(0, 4))
    .toEqual([
      "red place brazil 3",
      expect.stringMatching(/^red blitz brazil peru/),
      expect.stringMatching(/^red occupy/),
      "red end",
    ]);
});

test("builds are a draft until they are confirmed", async ({ table }) => {
  await table.open(classic("at peru red 1", "turn red"));
  await table.pick("brazil");
  await table.pick("brazil");
  await table.press("Start again");
  await table.pick("peru");
  await table.pick("peru");
  await table.place("peru").click({ button: "right" });
  await table.pick("brazil");
  await table.press("All here");
  expect(table.moves).toEqual([]);
  await table.press("Confirm");
  await expect.poll(() => table.moves).toEqual(["red place peru 1", "red place brazil 2"]);
});

test("legal sources and targets are highlighted, and an illegal one is explained", async ({ table, page }) => {
  const withRole = (role: string) =>
    page.locator(`[data-role=${role}]`).evaluateAll((all) => all.map((place) => place.dataset.place));
  await table.open(classic("at peru red 1", "turn red combat"));
  expect(await withRole("choice")).toEqual(["brazil"]);
  await table.pick("brazil");
  await expect.poll(() => withRole("option")).toEqual(["venezuela", "argentina", "north-africa"]);
  await table.pick("japan");
  await expect(page.getByRole("alert")).toContainText("B10");
});

test("the best set is offered, and another can be chosen", async ({ table, page }) => {
  await table.open(
    position("classic cards=fixed", ...fortresses, "hand red alaska alberta ontario peru ural", "turn red"),
  );
  await expect(table.button("Trade +10")).toBeVisible();
  await table.press(/^Your cards/);
  await page.getByRole("dialog").getByRole("button", { name: "Trade +8" }).click();
  await expect(table.bar).toContainText("11armies to place");
});

test("an attack shows exact odds, and rolls the dice chosen", async ({ table, page }) => {
  await table.open(classic("at siam red 11", "at india blue 10", "turn red combat"));
  await table.pick("india");
  await expect(table.bar).toContainText("56.8% to conquer");
  await expect(table.bar).toContainText("win 37.2% · split 33.6% · lose 29.3%");
  await table.play("attack siam india 2");
  expect(table.moves).toEqual(["red attack siam india 2"]);
  await expect(page.locator(".tray .die")).toHaveCount(4);
  await expect(page.getByRole("log", { name: "Events" })).toContainText("Red attacks India from Siam");
});

test("a blitz keeps as many armies as it is told to", async ({ table }) => {
  await table.open(classic("at siam red 12", "at india blue 500", "turn red combat"));
  await table.play("blitz siam india keep 7");
  await expect(table.place("siam")).toContainText("Red, 7 armies");
});

test("the armies that follow a conquest are chosen", async ({ table }) => {
  await table.open(classic("turn red combat"));
  await table.play("blitz brazil peru");
  await table.play("occupy 17");
  await expect(table.place("peru")).toContainText("Red, 17 armies");
});

test("a path move goes along a chain of territories", async ({ table }) => {
  await table.open(
    position("classic fortify=path", ...fortresses, "at north-africa red 1", "at egypt red 1", "turn red combat"),
  );
  await table.play("move brazil egypt 150");
  expect(table.moves[0]).toBe("red move brazil egypt 150");
});

test("the round limit is counted down, and ends the game", async ({ table, page }) => {
  await table.open(position("classic round-limit=5", ...fortresses, "round 5", "turn red combat"));
  await expect(page.getByRole("banner")).toContainText("Round 5 of 5");
  await table.play("end");
  expect(table.finished).toBe(true);
});

test("each player's income is shown with its breakdown", async ({ table, page }) => {
  await table.open(classic("at peru red 1", "at argentina red 1", "at venezuela red 1", "turn red"));
  await expect(page.locator("[data-seat=red] td")).toHaveText(["4", "203", "0", "3+2=5"]);
  await expect(page.getByTitle("3 for territories and 2 for South America")).toBeVisible();
});

test("cards won from a fallen player are traded in mid-combat, and combat goes on", async ({ table }) => {
  const hands = ["hand red alaska alberta ural", "hand blue ontario siam india"];
  await table.open(position("classic", "at brazil red 200", "at peru blue 1", ...hands, "turn red combat"));
  await table.play("blitz brazil peru");
  await table.play("occupy 100");
  await expect(table.bar).toContainText("trade a set");
  await table.play("trade");
  await table.play("place peru 4");
  await expect(table.bar).toContainText("Attack from Peru");
});

test("the last conquest wins the game", async ({ table, page }) => {
  await table.open(
    position("classic", "at brazil red 200", "at peru blue 1", "turn red combat").replace("rest green", "rest red"),
  );
  await table.play("blitz brazil peru");
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
});
