import { expect, test } from "./support/fixtures";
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
  await expect(table.place("china")).toHaveAttribute("data-role", "cover");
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
    const battle = [
      "at peru red 1 weapons 9",
      "at venezuela blue 5",
      "turn red combat",
      "dice 6 6 5 1 1",
      "red attack brazil venezuela 3",
    ];
    await table.open(position(rules, ...fortresses, ...battle));
    await table.pick("venezuela");
    await table.press("Launch");
    await expect(table.bar.getByRole("definition")).toContainText(`3 killed: ${outcome}`);
    await table.press("Fire 3");
    await expect(table.place("venezuela")).toContainText(owner);
  });
}

test("armies and weapons move into an open wasteland", async ({ table }) => {
  await table.open(war("at peru red 90 weapons 3", "wasteland argentina blue open", "turn red combat"));
  await table.play("move peru argentina 60 weapons 2");
  expect(table.moves[0]).toBe("red move peru argentina 60 weapons 2");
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

test.describe("under fire", () => {
  const defences = ["at peru red 4 weapons 2", "at argentina red 1 weapons 3", "launched"];
  const incoming = war(...defences, "at china blue 1 weapons 5", "turn blue combat", "blue launch peru from china 5");

  test("the defender chooses his interceptors, site by site", async ({ table }) => {
    await table.open(incoming);
    await expect(table.bar).toContainText("5 weapons at Peru");
    await table.choose("1: wasted");
    await expect(table.bar).toContainText("a wasteland");
    await table.play("intercept peru 1 argentina 2");
    expect(table.moves).toContainEqual(
      expect.stringMatching(/^red intercept (peru 1 argentina 2|argentina 2 peru 1)$/),
    );
  });

  test("a standing order answers for him", async ({ table }) => {
    await table.open(incoming);
    await table.press("Settings");
    await table.choose("If it saves it");
    await expect.poll(() => table.moves).toContainEqual(expect.stringMatching(/^red intercept \w+ (2|1 \w+ 1)$/));
  });

  test("an answer can hold for the rest of the turn", async ({ table, page }) => {
    await table.open(
      war(...defences, "at china blue 1 weapons 5", "turn blue combat", "blue launch peru from china 1"),
      ["red", "blue"],
    );
    await page.getByLabel(/^The same for the rest of this turn/).check();
    await table.play("intercept none");
    await table.press("Begin turn");
    await table.play("launch peru from china 1");
    expect(table.moves.slice(-2)).toEqual([expect.stringMatching(/^blue launch/), "red intercept none"]);
  });
});

test("a player wiped out by weapons fires his doomsday, and may then skip to the result", async ({ table, page }) => {
  const lastStand = [
    "at peru red 2 weapons 6",
    "at japan blue 9 weapons 2",
    "at india blue 3",
    "round 5",
    "launched",
    "turn blue combat",
  ];
  await table.open(position("thermonuclear", ...lastStand, "blue launch peru from japan 2", "red intercept none"));
  await page.evaluate(() => localStorage.setItem("nukerisk.speed", '"slow"'));
  await page.reload();
  await expect(table.bar).toContainText("Doomsday");
  await table.play("launch india from peru 3");
  await expect(table.place("india")).toContainText("wasteland");
  await table.press("Cease fire");
  await expect(table.bar).toContainText("You are out");
  await table.press("Skip to the result");
  await expect(page.getByRole("banner")).toContainText("Game over");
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
