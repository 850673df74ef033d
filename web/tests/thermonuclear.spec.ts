import { expect, test } from "./support/fixtures";
import { playAnyway } from "./support/player";
import { fortresses, position } from "./support/positions";

const war = (...lines: string[]) => position("thermonuclear", ...fortresses, "round 5", ...lines);

test("builds are a mix of armies and weapons, while the moratorium counts down", async ({ table, page }) => {
  await table.open(position("thermonuclear", ...fortresses, "round 2", "turn red"));
  await expect(page.getByRole("banner")).toContainText("2 rounds left");
  await table.play("place brazil 1", "arm brazil 2");
  await expect(table.place("brazil")).toContainText("201 armies, 2 weapons");
  await expect(table.button("Launch")).toHaveCount(0);
});

test("a salvo shows what it kills with and without interception", async ({ table }) => {
  await table.open(
    war("at peru red 1 weapons 9", "at india blue 5", "at china blue 1 weapons 3", "launched", "turn red combat"),
  );
  await table.press("Launch");
  await table.pick("india");
  await expect(table.bar.getByRole("definition")).toHaveText([/5 killed: a wasteland/, "2 killed, 3 left"]);
  await expect(table.place("china")).toHaveAttribute("data-role", "defender");
});

test("the first strike is doubled, comes from several sites, and seals a wasteland", async ({ table, page }) => {
  await table.open(war("at peru red 1 weapons 2", "at egypt red 1 weapons 4", "at india blue 6", "turn red combat"));
  await expect(page.getByRole("banner")).toContainText("To be had");
  await table.play("launch india from peru 2 egypt 1");
  expect(table.moves).toEqual([expect.stringMatching(/^red launch india from (peru 2 egypt 1|egypt 1 peru 2)$/)]);
  await expect(table.place("india")).toContainText("Blue’s wasteland, sealed until Red’s next turn");
});

test("the first strike can be left undoubled", async ({ table, page }) => {
  await table.open(war("at peru red 1 weapons 2", "at india blue 6", "turn red combat"));
  await table.press("Launch");
  await table.pick("india");
  await page.getByLabel(/^First strike: each/).uncheck();
  await expect(table.bar.getByRole("definition")).toHaveText("2 killed, 4 left");
  await table.press("Fire 2");
  await expect(table.place("india")).toContainText("4 armies");
});

for (const [finish, outcome, owner] of [
  ["conquest", "conquered", "Red, 1 army"],
  ["wasteland", "a wasteland", "wasteland"],
] as const) {
  test(`with finish=${finish}, a battle finished by a salvo is ${outcome}`, async ({ table }) => {
    const rules = `thermonuclear finish=${finish} first-strike=off moratorium=0`;
    await table.open(
      position(rules, ...fortresses, "at peru red 1 weapons 9", "at venezuela blue 5", "turn red combat"),
    );
    while (table.view?.territories.venezuela?.armies === 5) await table.play("attack brazil venezuela 3");
    await table.press("Launch");
    await expect(table.bar.getByRole("definition")).toContainText(`killed: ${outcome}`);
    await table.press(/^Fire [34]$/);
    await expect(table.place("venezuela")).toContainText(owner);
  });
}

test("armies and weapons move into an open wasteland", async ({ table }) => {
  await table.open(war("at peru red 90 weapons 3", "wasteland argentina blue open", "turn red combat"));
  await table.play("move peru argentina 60 weapons 2");
  expect(table.moves[0]).toBe("red move peru argentina 60 weapons 2");
});

test("a number that is being typed outlasts a redrawing of its step", async ({ table, page }) => {
  await table.open(war("at peru red 90 weapons 3", "turn red combat"));
  await table.press("Move");
  await table.pick("peru");
  await table.pick("brazil");
  await page.getByRole("spinbutton", { name: "Armies" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("6");
  // Like a preview that comes late, this redraws the step and leaves the focus where it is.
  await table.button("Weapons: more").dispatchEvent("click");
  await expect(page.getByRole("spinbutton", { name: "Weapons" })).toHaveValue("1");
  await page.keyboard.type("0");
  await table.press("Move and end");
  await expect.poll(() => table.moves[0]).toBe("red move peru brazil 60 weapons 1");
});

test("the extra lanes can be crossed", async ({ table }) => {
  await table.open(war("at argentina red 90", "turn red combat"));
  await table.play("blitz argentina eastern-australia");
  await expect(table.place("eastern-australia")).toContainText("Red");
});

test("submarines are built in each ocean, and reach only its coasts", async ({ table, page }) => {
  const oceans = ["arctic", "atlantic", "antarctic", "mediterranean", "pacific"];
  const southAmerica = ["peru", "argentina", "venezuela"].map((id) => `at ${id} red 1`);
  await table.open(position("thermonuclear submarines=on", ...fortresses, ...southAmerica, "round 5", "turn red"));
  await table.play(...oceans.map((ocean) => `arm ${ocean} 1`));
  expect(table.moves).toEqual(oceans.map((ocean) => `red arm ${ocean} 1`));
  await table.press("Launch");
  await expect(table.place("egypt")).toHaveAttribute("data-role", "reach");
  await table.pick("irkutsk");
  await expect(page.getByRole("alert")).toContainText("T21");
  await table.pick("egypt");
  await table.press("Fire 1");
  await expect.poll(() => table.moves.at(-1)).toBe("red launch egypt from mediterranean 1");
});

test("submarines being built are counted as legibly as weapons on land", async ({ table, page }) => {
  await table.open(position("thermonuclear submarines=on", ...fortresses, "turn red"));
  await table.choose("Weapons");
  await table.pick("brazil");
  await table.pick("atlantic");
  await expect(page.locator(".piece-draft")).toHaveText(["+1", "+1"]);
  const fills = await page
    .locator(".piece-draft rect")
    .evaluateAll((chips) => chips.map((chip) => getComputedStyle(chip).fill));
  expect(fills[0]).toBe(fills[1]);
});

test("a bot's salvo is intercepted", async ({ table }) => {
  await table.open(
    position(
      "thermonuclear",
      "at peru red 4 weapons 9",
      "at venezuela blue 3 weapons 40",
      "round 5",
      "launched",
      "turn blue combat",
    ),
  );
  await expect(table.bar).toContainText(/\d+ weapons? at Peru/);
  await playAnyway(table, "intercept peru 1");
  expect(table.moves).toContain("red intercept peru 1");
});

test.describe("under fire", () => {
  test.beforeEach(async ({ table }) => {
    const forces = ["at peru red 4 weapons 2", "at argentina red 1 weapons 3", "at china blue 1 weapons 6"];
    await table.open(war(...forces, "launched", "turn blue combat"), ["red", "blue"]);
    await table.press("Begin turn");
  });

  test("the defender sees each outcome, and chooses his interceptors site by site", async ({ table }) => {
    await table.play("launch peru from china 5");
    await table.choose("1: wasteland");
    await expect(table.bar).toContainText("4 killed: a wasteland");
    await table.play("intercept peru 1 argentina 2");
    await expect(table.place("peru")).toContainText("Red, 2 armies, 1 weapon");
    await expect(table.place("argentina")).toContainText("1 weapon");
  });

  test("a standing order answers for him", async ({ table, page }) => {
    for (const button of ["Menu", "Pass to Red", "I am Red", "Settings"]) await table.press(button);
    await page.getByRole("radiogroup", { name: "Intercept for Red" }).getByLabel("If it saves it").click();
    for (const button of ["Close", "Pass it back", "Go on"]) await table.press(button);
    await table.play("launch peru from china 5");
    await expect(table.place("peru")).toContainText("Red, 1 army");
  });

  test("an answer can hold for the rest of the turn", async ({ table, page }) => {
    await table.play("launch peru from china 1");
    await table.choose(/^0:/);
    await page.getByLabel("For the rest of this turn: hold fire").check();
    await table.play("intercept none");
    await table.press("Go on");
    await table.play("launch peru from china 1");
    await expect(table.place("peru")).toContainText("Red, 2 armies, 2 weapons");
  });

  test("the order for the turn is the one shown, whichever button answers", async ({ table, page }) => {
    await table.play("launch peru from china 1");
    await page.getByLabel("For the rest of this turn: intercept all I can").check();
    await table.play("intercept none");
    await table.press("Go on");
    await table.play("launch peru from china 1");
    await expect(table.place("peru")).toContainText("Red, 3 armies, 1 weapon");
  });
});

test("a player wiped out by weapons fires his doomsday", async ({ table, page }) => {
  const lastStand = ["at peru red 2 weapons 6", "at japan blue 9 weapons 2", "at india blue 3"];
  await table.open(position("thermonuclear", ...lastStand, "round 5", "launched", "turn blue combat"), ["red", "blue"]);
  await table.press("Begin turn");
  await table.play("launch peru from japan 2");
  await table.play("intercept none");
  await expect(table.bar).toContainText("Doomsday: Red has fallen");
  await expect(table.button(/^Your cards/)).toContainText("Cards hidden");
  await table.play("launch india from peru 3");
  await expect(table.place("india")).toContainText("wasteland");
  await table.play("end");
  await expect(page.locator("[data-seat=red]")).toContainText("out");
  await expect(table.bar).toContainText("Pass the device to Blue");
  await expect(table.button(/^Your cards/)).toContainText("Cards hidden");
});

test("a salvo that would set off a doomsday says so", async ({ table }) => {
  await table.open(
    position(
      "thermonuclear",
      "at peru red 9 weapons 9",
      "at japan blue 2 weapons 4",
      "round 5",
      "launched",
      "turn red combat",
    ),
  );
  await table.press("Launch");
  await table.pick("japan");
  await expect(table.bar.getByRole("definition").first()).toContainText("doomsday of 4 weapons");
});
