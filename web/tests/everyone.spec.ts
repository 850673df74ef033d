import { expect, expectAccessible, expectFitForFingers, phone, sideways, test } from "./support/fixtures";
import { fortresses, position } from "./support/positions";
import type { Table } from "./support/table";

const crowded = position(
  "armageddon submarines=on",
  ...fortresses,
  "at peru red 4 weapons 5",
  "at china blue 1 weapons 5",
  "crater congo red 2 blue 3",
  "wasteland india blue sealed blue",
  "hand red alaska alberta ontario",
  "round 5",
  "turn blue combat",
);

/** Calls `inspect` at each step of the action bar, and in each dialog. */
async function tour(table: Table, inspect: () => Promise<void>) {
  await table.open(crowded.replace("players red blue green", "players blue red green"), ["red", "blue"]);
  await table.press("Begin turn");
  await table.play("launch peru from china 1");
  await inspect();
  await table.play("intercept none");
  await table.press("Go on");
  await table.play("end");
  await table.press("Begin turn");
  await table.pick("brazil");
  await inspect();
  await table.press(/^(Your cards|3 cards)/);
  await inspect();
  await table.press("Close");
  await table.press("All here");
  await table.press("Confirm");
  await expect(table.bar).toContainText("Attack from Brazil");
  await table.pick("venezuela");
  await expect(table.bar).toContainText("Next roll: win");
  await inspect();
  await table.press("Launch");
  await expect(table.bar).toContainText("killed");
  await inspect();
  await table.press("Settings");
  await inspect();
}

test("axe finds nothing serious on the playing screen", ({ table, page }) => tour(table, () => expectAccessible(page)));

for (const [name, device] of Object.entries({ upright: phone, sideways })) {
  test.describe(`on a phone held ${name}`, () => {
    test.use(device);

    test("controls are 44 px and in sight, and nothing scrolls sideways", ({ table, page }) =>
      tour(table, async () => {
        await expectFitForFingers(page);
        await expect(table.bar.locator(".button-primary")).toBeInViewport({ ratio: 1 });
        if (name === "upright") await expectAccessible(page);
      }));
  });
}

test.describe("with fingers", () => {
  test.use(phone);

  test("the map pans and pinches, and its territories are 44 px targets", async ({ table, page }) => {
    await table.open(position("classic", ...fortresses, "turn red"));
    const touchscreen = await page.context().newCDPSession(page);
    const gesture = async (from: number[], to: number[]) => {
      const fingers = (xs: number[]) => xs.map((x, id) => ({ x, y: 300, id }));
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(from) });
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(to) });
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const box = async (id: string) => (await table.place(id).boundingBox()) ?? { x: NaN, width: NaN };
    const gap = async () => (await box("brazil")).x - (await box("peru")).x;

    const [start, startGap] = [await box("brazil"), await gap()];
    expect(start.width).toBeGreaterThanOrEqual(44);
    await gesture([250], [150]);
    await expect.poll(async () => (await box("brazil")).x).toBeCloseTo(start.x - 100, 0);
    await gesture([150, 250], [100, 300]);
    await expect.poll(gap).toBeCloseTo(startGap * 2, 0);
    expect(await table.step()).toBe("build");
  });

  test("a double tap on All here does not confirm the builds", async ({ table, page }) => {
    await table.open(position("classic", ...fortresses, "turn red"));
    await table.pick("brazil");
    const { x = 0, y = 0 } = (await table.button("All here").boundingBox()) ?? {};
    const touchscreen = await page.context().newCDPSession(page);
    const first = Date.now() / 1000;
    for (const timestamp of [first, first + 0.4]) {
      await touchscreen.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: x + 60, y: y + 20 }],
        timestamp,
      });
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await expect(table.bar).not.toContainText("All here");
    }
    await table.press("Start again");
    await expect(table.bar).toContainText("3armies to place");
    expect(table.moves).toEqual([]);
  });
});

test("keys move over the map, pick, confirm and go back", async ({ table, page }) => {
  await table.open(position("classic", ...fortresses, "at siam red 1", "turn red"));
  await table.place("brazil").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(table.place("peru")).toBeFocused();
  await page.keyboard.press("PageDown");
  await expect(table.place("brazil")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(table.button("All here")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(table.button("All here")).toBeHidden();
  await page.keyboard.type("siam\n");
  await page.keyboard.press("Shift+Enter");
  await expect(table.button("Confirm")).toBeVisible();
  await page.keyboard.press("Shift+Enter");
  await expect(page.getByRole("log", { name: "Events" })).toContainText("Red places 3 armies on Siam");
  await expect(page.getByRole("status")).toHaveText("Attack from Siam");
  await expect(table.place("siam")).toHaveAccessibleName(/^Siam: Red, 4 armies/);
});

test("a screen reader is told each event of a turn once, in order, and then what is asked", async ({ table, page }) => {
  await table.open(position("classic", ...fortresses, "turn red"), ["red", "blue"]);
  await table.press("Begin turn");
  const heard: string[] = [];
  await page.exposeFunction("announce", (text: string) => heard.push(text));
  // A live region announces the text that is added to it.
  await page.locator(".announcer").evaluate((regions) => {
    const { announce } = window as unknown as { announce: (text: string) => void };
    new MutationObserver((changes) => {
      const added = new Set(
        changes.flatMap(({ type, target, addedNodes }) => (type === "characterData" ? [target] : [...addedNodes])),
      );
      for (const { textContent, parentElement } of added)
        if (textContent && parentElement?.closest("[aria-live=polite], [role=status]")) announce(textContent);
    }).observe(regions, { subtree: true, childList: true, characterData: true });
  });
  for (const move of ["place brazil 3", "blitz brazil peru", "occupy 5", "end"]) await table.play(move);
  // The dice differ each time.
  await expect
    .poll(() => heard.map((text) => text.replace(/^(Red attacks Peru from Brazil), \d.*/, "$1")))
    .toEqual([
      "2 armies to place",
      "0 armies to place",
      "Red places 3 armies on Brazil",
      "Attack from Brazil",
      "Red attacks Peru from Brazil",
      "Red takes Peru from Green",
      "Peru is yours",
      "Red moves 2 more armies into Peru",
      "Attack from Brazil",
      "Red draws a card",
      "Blue's turn",
      "Blue gets 3 builds",
      "Pass the device to Blue",
    ]);
});
