import type { Page } from "@playwright/test";
import { Film } from "./support/film";
import { expect, phone, test } from "./support/fixtures";
import { moments } from "./support/moments";
import { position } from "./support/positions";
import type { Table } from "./support/table";

const cutscene = (page: Page) => page.locator(".cutscene");

/** The page's time stands still, so a cutscene stays until the test lets it pass. */
let film: Film;

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("nukerisk.speed", '"normal"'));
  film = await Film.of(page);
});

async function bringAbout(table: Table, move: string): Promise<void> {
  await film.freeze();
  await table.send([move]);
  await film.advanceUntil(cutscene(table.page));
}

test("with reduced motion each cutscene is a still strip, which says what happened", async ({ table, page }) => {
  const said: Record<keyof typeof moments, RegExp> = {
    moratorium: /Round 4Weapons free/,
    "first-strike": /First strikeYou have begun the war/,
    triple: /TripleYour dice have doomed/,
    "card-strike": /Card strike.*destroy India/,
    doomsday: /DoomsdayBlue has no army left, and 4 weapons/,
    elimination: /Blue is outRed’s salvo killed the last army, in India/,
    victory: /VictoryRed wins/,
  };
  for (const kind of Object.keys(moments) as (keyof typeof moments)[]) {
    await table.open(moments[kind].record);
    await bringAbout(table, `red ${moments[kind].move}`);
    await expect(cutscene(page)).toContainText(said[kind]);
    expect(await cutscene(page).evaluate((element) => element.getAnimations({ subtree: true }).length)).toBe(0);
    expect((await page.locator(".cutscene-plate").boundingBox())?.height).toBeLessThan(130);
    await page.clock.resume();
  }
});

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a cutscene ends by itself after two seconds, and the strike follows", async ({ table, page }) => {
    await table.open(moments["first-strike"].record);
    await bringAbout(table, `red ${moments["first-strike"].move}`);
    await film.advance(1500);
    await expect(cutscene(page)).toHaveClass(/cutscene-full/);
    await expect(page.locator(".missile")).toHaveCount(0);
    await film.advance(700);
    await expect(cutscene(page)).toHaveCount(0);
    await expect(page.locator(".missile")).toHaveCount(3);
  });

  for (const [input, skip] of Object.entries({
    key: (page: Page) => page.keyboard.press("Space"),
    press: (page: Page) => page.mouse.click(700, 30),
  })) {
    test(`a ${input} skips a cutscene and leaves the strike, and a second ends that too`, async ({ table, page }) => {
      await table.open(moments["first-strike"].record);
      await bringAbout(table, `red ${moments["first-strike"].move}`);
      await skip(page);
      await expect(cutscene(page)).toHaveCount(0);
      await film.advanceUntil(page.locator(".missile"));
      await skip(page);
      await expect(table.place("india")).toContainText("wasteland");
    });
  }

  test("on a phone the map goes to the crater that the player has made", async ({ table, page }) => {
    await page.setViewportSize(phone.viewport);
    await table.open(moments["card-strike"].record);
    await expect(table.place("india")).not.toBeInViewport();
    await bringAbout(table, `red ${moments["card-strike"].move}`);
    await film.advanceUntil(page.locator(".blast"));
    await expect(table.place("india")).toBeInViewport();
  });

  test("a wasteland cools as it opens", async ({ table, page }) => {
    await table.open(
      position(
        "thermonuclear",
        "at brazil red 9",
        "at japan blue 9",
        "wasteland india green sealed blue",
        "turn red combat",
      ),
    );
    await film.freeze();
    await table.send(["red end"]);
    await film.advanceUntil(page.locator(".map-effects .embers"));
    await film.advance(1700);
    await expect(page.locator(".embers")).toHaveCount(0);
  });

  test("a player on the clock is asked at once, and the cutscene stands aside", async ({ table, page }) => {
    const record = position("thermonuclear", "at japan blue 9", "at brazil red 9", "round 3", "turn green combat");
    const seats = (["red", "blue", "green"] as const).map((seat) => ({ seat, kind: "person" }) as const);
    await table.create({ from: { record }, seats, clock: { turnSeconds: 600 } });
    await table.press("Begin turn");
    await bringAbout(table, "green end");
    await expect(table.button("Begin turn")).toBeVisible();
    await expect(cutscene(page)).toHaveClass(/cutscene-calm/);
  });

  test("a doomsday in the fog does not count its weapons, and its blast is the smallest", async ({ table, page }) => {
    const { record, move } = moments.doomsday;
    const frames: string[] = [];
    for (const [armies, weapons] of [
      [1, 2],
      [9, 7],
    ]) {
      const hidden = record
        .replace("japan blue 2", `japan blue ${armies}`)
        .replace("open weapons 4", `open weapons ${weapons}`);
      await table.open(hidden.replace("thermonuclear", "thermonuclear fog=on"));
      await film.freeze();
      await table.send([`red ${move.replace("brazil 2", "brazil 9")}`]);
      await film.advanceUntil(page.locator(".blast"));
      const blast = await page.locator(".blast").getAttribute("transform");
      await film.advanceUntil(cutscene(page));
      frames.push(`${blast} ${await cutscene(page).innerHTML()}`);
      await page.clock.resume();
    }
    expect(frames[0]).toMatch(/scale\(1\).*Blue has no army left, and weapons to fire/);
    expect(frames[1]).toBe(frames[0]);
  });
});
