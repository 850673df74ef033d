import { expect, test } from "./support/fixtures";
import { fortresses, position } from "./support/positions";

test("a dear weapon is paid for in full, and the rule book gives its price", async ({ table, page }) => {
  await table.open(position("thermonuclear weapon-cost=2 yield=3", ...fortresses, "round 2", "turn red"));
  await table.choose("Weapons, 2 each");
  await expect(table.bar).toContainText("Each kills 3 armies anywhere");
  await table.pick("brazil");
  await expect(table.bar).toContainText("A weapon costs 2: the rest must be armies");
  await table.press(/H3/);
  await expect(page.locator(".book-rule", { hasText: /^T2 / })).toContainText("In this game a weapon costs 2 builds.");
  await table.press("Close");
  await table.press("Build armies");
  await table.press("All here");
  await table.press("Confirm");
  await expect(table.place("brazil")).toContainText("201 armies, 1 weapon");
});

test("yield and shield are in the forecast and in the choice of interceptors", async ({ table }) => {
  const pieces = ["at peru red 1 weapons 5", "at india blue 9 weapons 2", "launched", "round 5", "turn red combat"];
  await table.open(position("thermonuclear yield=2 shield=2", ...fortresses, ...pieces), ["red", "blue"]);
  await table.press("Begin turn");
  await table.press("Launch");
  await table.pick("india");
  await expect(table.bar.getByRole("term")).toHaveText(["If none is intercepted", "If 4 are shot down"]);
  await expect(table.bar.getByRole("definition")).toHaveText([/9 killed: a wasteland/, "2 killed, 7 left"]);
  await table.press("Fire 5");
  await expect(table.bar).toContainText("Each that lands kills two armies. Each interceptor stops 2.");
  await table.choose("1: 3 left");
  await expect(table.bar).toContainText("2 shot down3 land");
});

test("a toll of 0 is not spoken of", async ({ table }) => {
  await table.open(position("fallout toll=0", ...fortresses, "crater peru", "turn red combat"));
  await table.press("Move");
  for (const place of ["brazil", "peru"])
    if ((await table.place(place).getAttribute("data-role")) !== "source") await table.pick(place);
  await expect(table.button("Move and end")).toBeVisible();
  await expect(table.bar).not.toContainText("will kill");
});
