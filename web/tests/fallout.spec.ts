import { expect, test } from "./support/fixtures";
import { fortresses, position } from "./support/positions";

/** Red holds the card of his fortress, so that no bot's triple can put him out. */
const fallout = (cards: string, ...lines: string[]) =>
  position("fallout", ...fortresses, `hand red brazil ${cards}`, ...lines);

test("a card strike shows what it destroys, and leaves a crater", async ({ table }) => {
  await table.open(fallout("ural", "at ural blue 9", "turn red"));
  await table.press("Card strike");
  await table.pick("ural");
  await expect(table.bar).toContainText("Blue loses 9 armies");
  await table.press("Nuke it");
  await expect(table.place("ural")).toContainText("crater");
});

test("nuking one's own armies must be confirmed", async ({ table, page }) => {
  await table.open(fallout("peru", "at peru red 4", "turn red"));
  await table.press("Card strike");
  await table.pick("peru");
  await table.press("Nuke it");
  await expect(page.getByRole("dialog")).toContainText("Are you sure?");
  await table.press("Go back");
  expect(table.moves).toEqual([]);
  await table.press("Nuke it");
  await table.press("Do it anyway");
  await expect(table.place("peru")).toContainText("crater");
});

test("the chance of a triple is shown, with the territories that it can hit", async ({ table, page }) => {
  await table.open(fallout("ural", "crater congo", "turn red combat"));
  await table.pick("venezuela");
  await table.press(/Triple 2\.8%: 39 territories at risk/);
  await expect(table.place("japan")).toHaveAttribute("data-role", "risk");
  await expect(page.locator(":is([data-place=ural], [data-place=congo])[data-role=risk]")).toHaveCount(0);
});

test("a move into a crater says what it will cost", async ({ table }) => {
  await table.open(fallout("", "crater peru blue 3", "turn red combat"));
  await table.press("Move");
  await table.pick("brazil");
  await table.pick("peru");
  await table.enter("Armies", 9);
  await expect(table.bar).toContainText("The crater will kill 5 armies");
  await table.press("Move and end");
  await expect(table.place("peru")).toContainText("Red 4 armies");
});

test("armies attack out of a crater, and move out of one", async ({ table }) => {
  await table.open(fallout("", "crater peru red 6", "at venezuela blue 90", "turn red combat"));
  await table.play("attack peru venezuela 1");
  await table.play("move peru brazil 5");
  expect(table.moves.slice(0, 2)).toEqual(["red attack peru venezuela 1", "red move peru brazil 5"]);
});
