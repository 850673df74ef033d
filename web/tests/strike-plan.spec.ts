import type { Page } from "@playwright/test";
import { blueLands, fifteenTargets } from "./support/fifteen-targets";
import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { fortresses, position } from "./support/positions";
import type { Table } from "./support/table";

const war = (...lines: string[]) => position("thermonuclear", ...fortresses, "round 5", "launched", ...lines);

const allOfBlue = /^All of Blue/;
const launches = (table: Table) => table.moves.filter((move) => move.includes(" launch "));

/** Counts every button, tap and key that the page gets from now on. Shift alone is no press. */
async function countPresses(page: Page): Promise<() => Promise<number>> {
  const presses = await page.evaluateHandle(() => {
    const counted = { n: 0 };
    addEventListener("pointerdown", () => counted.n++, { capture: true });
    addEventListener("keydown", ({ key }) => key !== "Shift" && counted.n++, { capture: true });
    return counted;
  });
  return () => presses.evaluate(({ n }) => n);
}

type Gestures = Record<"launch" | "aim" | "fire", (table: Table) => Promise<void>>;

const pointing: Gestures = {
  launch: (table) => table.press("Launch"),
  aim: (table) => table.press(allOfBlue),
  fire: (table) => table.press("Fire 17"),
};

const typing: Gestures = {
  launch: ({ page }) => page.keyboard.press("!"),
  aim: ({ page }) => page.keyboard.press("1"),
  fire: ({ page }) => page.keyboard.press("Shift+Enter"),
};

async function wipeOut(table: Table, { launch, aim, fire }: Gestures) {
  await table.open(fifteenTargets());
  const presses = await countPresses(table.page);
  await launch(table);
  await expect(table.button(allOfBlue)).toHaveAccessibleName("All of Blue: 15 targets, 17 weapons");
  await aim(table);
  await expect(table.bar).toContainText("17 of 17 assigned");
  await expect(table.bar).toContainText("17 killed and 15 wastelandsBlue is out");
  await expectAccessible(table.page);
  await fire(table);
  await expect.poll(() => table.view?.players.find(({ seat }) => seat === "blue")?.out).toBe(true);
  expect(launches(table)).toHaveLength(15);
  expect(await presses()).toBe(3);
  await expect(table.button("End turn")).toBeVisible();
}

test("fifteen territories are wiped out in three presses of the mouse", ({ table }) => wipeOut(table, pointing));

test("fifteen territories are wiped out in three presses of keys", ({ table }) => wipeOut(table, typing));

test.describe("on a phone", () => {
  test.use(phone);

  test("fifteen territories are wiped out in three taps", ({ table }) => wipeOut(table, pointing));

  test("a plan is fit for fingers", async ({ table, page }) => {
    await table.open(fifteenTargets());
    await table.press("Launch");
    await table.press(allOfBlue);
    await table.press(/^India wasteland/);
    await expectFitForFingers(page);
  });
});

test("a strike that a bot intercepts is mended, once and for all, within six presses", async ({ table, page }) => {
  await table.open(fifteenTargets({ spare: 3, interceptors: 3 }));
  const presses = await countPresses(page);
  await table.press("Launch");
  await table.press(allOfBlue);
  await expect(table.bar).toContainText("Up to 3 can be shot down. You have 3 to spare.");
  await table.press("Fire 17");
  await expect(table.bar).toContainText("Strike stopped");
  await page.getByLabel("Make up for interceptions without asking").click();
  await table.press(/^Fire \d+$/);
  await expect.poll(() => table.view?.players.find(({ seat }) => seat === "blue")?.armies).toBe(0);
  expect(table.moves.filter((move) => /intercept siam/.test(move)).length).toBeGreaterThan(1);
  expect(await presses()).toBe(5);
});

test("targets are painted and spared, and a salvo's size and sites are changed", async ({ table }) => {
  await table.open(war("at peru red 1 weapons 4", "at egypt red 9 weapons 4", "at india blue 5", "turn red combat"));
  await table.press("Launch");
  await table.press(/^All of Australia/);
  for (const place of ["india", "indonesia", "alaska"]) await table.pick(place);
  await expect(table.bar).toContainText("You are 1 weapon short");
  await table.press("Spare New Guinea");
  await table.press(/^India wasteland/);
  await table.enter("Weapons", 2);
  await expect(table.bar).toContainText("5 of 8 assigned");
  for (const site of ["Peru", "Egypt"]) await table.enter(`From ${site}`, site === "Peru" ? 1 : 2);
  await expect(table.bar).toContainText("6 of 8 assigned");
  await table.press("Fire 6");
  await expect.poll(() => launches(table)).toHaveLength(4);
  expect(launches(table)).toContain("red launch india from egypt 2 peru 1");
});

test("a salvo says what it does to the odds of the attack after it", async ({ table }) => {
  await table.open(war("at peru red 11 weapons 9", "at venezuela blue 10", "turn red combat"));
  await table.pick("peru");
  await table.pick("venezuela");
  await table.press("Launch");
  await table.enter("Weapons", 3);
  await expect(table.bar).toContainText(/Then attack from Peru: 56\.8% → 80%/);
  await table.press("Fire 3");
  await expect(table.bar).toContainText("80%");
  await expect(table.button("Blitz")).toBeVisible();
});

test("cover is on the map as you build and as you aim, but not what fog hides", async ({ table, page }) => {
  const forces = ["at peru red 1 weapons 2", "at venezuela blue 1 weapons 3", "at central-america blue 1 weapons 5"];
  await table.open(position("thermonuclear fog=on", ...fortresses, ...forces, "round 5", "turn red"));
  await expect(page.locator(".cover")).toHaveText(["2", "2"]);
  await table.choose("Weapons");
  await table.pick("brazil");
  await table.press("All here");
  await expect(table.place("peru")).toContainText("Covered by 5 interceptors");
  await table.press("Confirm");
  await table.press("Launch");
  await expect(page.locator(".cover")).toHaveText(["3"]);
  await expect(table.place("venezuela")).toContainText("Covered by 3 interceptors");
});

test("a territory's cover leaves its own count of weapons in sight, on either side", async ({ table, page }) => {
  const armed = ["oriente", "hispaniola", "puerto-rico"].map((id) => `at ${id} blue 1 weapons 2`);
  const record = ["rules thermonuclear", "players red blue", "map caribbean", "rest blue 1", ...armed];
  await table.open([...record, "at texas red 9 weapons 9", "round 5", "turn red combat"].join("\n"));
  await table.press("Launch");
  const shield = await page.locator('[data-tags="hispaniola"] .cover').boundingBox();
  const tabs = await Promise.all((await page.locator(".piece-tab text").all()).map((tab) => tab.boundingBox()));
  const badge = await table.place("hispaniola").boundingBox();
  if (!shield || !badge) throw new Error("Hispaniola has no shield");
  const middle = badge.x + badge.width / 2;
  const [own] = tabs.flatMap((tab) => tab ?? []).sort((a, b) => Math.abs(a.x - middle) - Math.abs(b.x - middle));
  expect(own?.x, "its weapons are on the left").toBeLessThan(middle);
  expect(shield.x).toBeGreaterThan(middle);
});

test("a doomsday is planned like any strike", async ({ table }) => {
  const lastStand = ["at peru red 1 weapons 4", "at japan blue 2 weapons 1", "at india blue 2"];
  await table.open(position("thermonuclear", ...lastStand, "round 5", "launched", "turn blue combat"), ["red", "blue"]);
  await table.press("Begin turn");
  await table.play("launch peru from japan 1");
  await table.play("intercept none");
  await table.press(allOfBlue);
  await expect(table.bar).toContainText("Blue is out");
  await table.press("Fire 4");
  await expect.poll(() => table.finished).toBe(true);
});

for (const fog of ["off", "on"]) {
  test(`on a shared device with fog=${fog}, a plan is hidden from the interceptor and outlasts him`, async ({
    table,
    page,
  }) => {
    const forces = ["at peru red 1 weapons 9", "at venezuela blue 2 weapons 2", "at north-africa blue 2"];
    const record = position(
      `thermonuclear fog=${fog}`,
      ...fortresses,
      ...forces,
      "round 5",
      "launched",
      "turn red combat",
    );
    await table.open(record, ["red", "blue"]);
    const takeDevice = () => table.press(/^(Begin turn|Go on|Show my map)$/);
    await takeDevice();
    await table.press("Launch");
    for (const place of ["north-africa", "venezuela"]) await table.pick(place);
    await table.press("Fire 4");
    if (fog === "on") await takeDevice();
    await expect(table.bar).toContainText("2 weapons at Venezuela");
    await expect(page.locator("[data-role=aimed]")).toHaveCount(0);
    await table.play("intercept venezuela 1");
    await expect(page.locator("[data-role=aimed], .console")).toHaveCount(0);
    await takeDevice();
    await expect(table.bar).toContainText("Intercepted: Venezuela still has 1 army");
    await table.press("Fire 3");
    if (fog === "on") await takeDevice();
    await table.play("intercept none");
    expect(launches(table)).toHaveLength(2);
    await takeDevice();
    await expect(table.place("north-africa")).toContainText("wasteland");
  });
}

test("the first strike doubles every salvo of a plan", async ({ table }) => {
  await table.open(fifteenTargets().replace("launched\n", ""));
  await table.press("Launch");
  await table.press(allOfBlue);
  await table.press("Fire 15");
  await expect.poll(() => blueLands.filter((id) => table.view?.territories[id]?.armies)).toEqual([]);
});
