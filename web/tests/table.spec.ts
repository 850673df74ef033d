import { expect, test } from "./support/fixtures";
import { fortresses, position } from "./support/positions";

const classic = (...lines: string[]) => position("classic", ...fortresses, ...lines);

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("bots' turns are followed at the chosen speed, or skipped to a summary", async ({ table, page }) => {
    await table.open(classic("turn red combat"));
    await table.press("Settings");
    await table.choose("Slow");
    await table.press("Close");
    await table.press("End turn");
    await expect(table.bar).toContainText(/Blue is/);
    await table.press("Skip");
    await expect(page.getByRole("region", { name: "What changed" })).toContainText(/Green.*armies\s40\s→\s\d+/);
    await expect(table.bar).toContainText("armies to place");
  });

  test("a missile flies and a blast follows, without holding up the next click", async ({ table, page }) => {
    await table.open(position("thermonuclear", ...fortresses, "at peru red 1 weapons 4", "round 5", "turn red combat"));
    await table.press("Launch");
    await table.pick("india");
    await Promise.all([page.locator(".blast").waitFor({ state: "attached" }), table.press("Fire 1")]);
    await table.pick("argentina");
    await expect(table.button("Blitz")).toBeVisible();
  });
});

test("sound is made in the browser, resumes after an interruption, and can be muted", async ({ table, page }) => {
  // What would go to the speakers is recorded, by a context in the state in which a phone call leaves it.
  await page.addInitScript(() => {
    class Recorder extends OfflineAudioContext {
      constructor() {
        super(1, 44_100, 44_100);
        Object.defineProperty(this, "state", { value: "interrupted" });
        addEventListener("render", async () => {
          const samples = (await this.startRendering()).getChannelData(0);
          document.body.dataset.peak = String(samples.reduce((peak, sample) => Math.max(peak, sample)));
        });
        document.body.dataset.audio = "started";
      }
      override async resume() {
        document.body.dataset.audio = "resumed";
      }
    }
    Object.assign(window, { AudioContext: Recorder });
  });
  const body = page.locator("body");
  await table.open(classic("turn red"));
  await table.play("place brazil 3");
  await expect(body).toHaveAttribute("data-audio", "resumed");
  await page.evaluate(() => dispatchEvent(new Event("render")));
  await expect.poll(async () => Number(await body.getAttribute("data-peak"))).toBeGreaterThan(0.05);
  await table.press("Mute");
  await page.reload();
  await table.play("blitz brazil peru");
  await expect(table.button("Unmute")).toBeVisible();
  await expect(body).not.toHaveAttribute("data-audio");
});

test("after a blitz, the armies that it was to keep stay at home", async ({ table }) => {
  await table.open(classic("turn red combat"));
  await table.play("blitz brazil peru keep 20");
  await expect(table.bar).toContainText("That leaves 20 armies in Brazil");
});

test("the second half of a double click confirms nothing", async ({ table }) => {
  await table.open(classic("turn red"));
  await table.pick("brazil");
  await table.button("All here").dblclick({ delay: 200 });
  await table.press("Start again");
  await expect(table.bar).toContainText("3armies to place");
  expect(table.moves).toEqual([]);
});

test("a hint gives a move and its reason, and can be followed", async ({ table, page }) => {
  await table.open(classic("turn red"));
  await table.press("Hint");
  await expect(page.getByRole("status").filter({ hasText: /Place \d arm\w+ in Brazil\. \w+/ })).toBeVisible();
  await table.press("Do it");
  await expect.poll(() => table.moves[0]).toMatch(/^red place brazil/);
});

test("a clock counts down", async ({ table, page }) => {
  await table.create({ from: { record: classic("turn red") }, clock: { turnSeconds: 600 } });
  await expect(page.getByRole("timer")).toHaveText(/9:\d\d/);
});

test("a killed server is waited for, and the game and its draft go on", { tag: "@server" }, async ({
  table,
  page,
  server,
}) => {
  await table.open(classic("turn red"));
  await table.pick("brazil");
  await table.press("All here");
  await server.kill();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await table.press("Confirm");
  await server.start();
  await expect(page.getByText("Reconnecting")).toBeHidden();
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
  await table.press("Confirm");
  await expect(table.place("brazil")).toContainText("203 armies");
});

test("a frozen game offers to stop and rank the players", async ({ table }) => {
  await table.open(["rules classic", "players red blue", "rest neutral 1", ...fortresses, "turn red"].join("\n"), [
    "red",
    "blue",
  ]);
  // Thirty turns by clicking would take long, and show nothing new.
  await table.send(Array(16).fill(["red place brazil 3", "red end", "blue place japan 3", "blue end"]).flat());
  await table.press("Stop and rank");
  await expect.poll(() => table.finished).toBe(true);
});

test("a player who is out can watch, or skip to the result", async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem("nukerisk.speed", '"normal"'));
  await table.open(position("classic", "at peru red 1", "at brazil blue 40", "turn red combat"));
  await table.press("End turn");
  await expect(table.bar).toContainText("You are out");
  await table.press("Skip to the result");
  await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
});
