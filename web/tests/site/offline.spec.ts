import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { built } from "../support/host";
import { playAnyway, playToTheEnd } from "../support/player";
import { armiesOf, build, expect, installed, reload, standOff, test } from "./support";

const shortGame = "?rules=armageddon&map=caribbean&seats=human,recruit,recruit&moratorium=1&round-limit=3";

const expectEnd = (page: Page) =>
  expect(page.locator("main.end").getByRole("heading", { level: 1 })).toHaveText(/Victory|Defeat|Draw/);

test("the home page is usable before the engine has come, and both are small", async ({ table, page, ownHost }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  ownHost.hold = (name) => (name.startsWith("engine") ? held : undefined);
  await page.goto("/");
  await table.choose(/^Fallout/);
  await page.evaluate(() => document.fonts.ready);
  expect(ownHost.sent.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(300_000);
  // With a colour of its own the root would keep the body's from the canvas, which would then hide the poster.
  await expect(page.locator("html")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  await table.press(/^Map:/);
  await table.press(/The Caribbean/);
  await table.press("Play now");
  release();
  await table.settled();
  await expect(table.place("cuba").or(table.place("jamaica")).first()).toBeVisible();
  expect(ownHost.sent.find(({ name }) => name.startsWith("engine"))?.bytes).toBeLessThan(2_500_000);
});

test("an engine that cannot be fetched says so, and is tried again", async ({ table, page }) => {
  await page.route("**/engine*", (route) => route.abort());
  await page.goto("/");
  await table.press("Play now");
  await expect(page.locator(".home-start").getByRole("alert")).toContainText("could not be fetched");
  await page.unrouteAll();
  await table.press("Play now");
  await table.settled();
});

test("under a sub-path, a game is finished after the web host has gone", async ({ table, page, ownHost }) => {
  await page.goto(`/${shortGame}`);
  await expect(table.button(/^Map: The Caribbean/)).toBeVisible();
  await table.playNow();
  const { territories = [], max } = table.legal?.place ?? {};
  await playAnyway(table, `place ${territories[0]} ${max}`);
  const { position } = table;
  await installed(page);
  ownHost.stop();

  await reload(table);
  expect(table.position).toBe(position);
  await playToTheEnd(table, []);
  await expectEnd(page);

  await page.goBack();
  await page.reload();
  for (const map of ["europe", "usa", "arctic", "world-large"]) {
    await table.create({
      rules: "classic",
      map,
      seats: [
        { seat: "red", kind: "person" },
        { seat: "blue", kind: "bot" },
      ],
    });
    await expect(table.place(Object.keys(table.view?.territories ?? {})[0] ?? "")).toBeVisible();
  }
});

test("the site can be installed from where it lies", async ({ page, ownHost }) => {
  await page.goto("/");
  await installed(page);
  const session = await page.context().newCDPSession(page);
  const { manifest, errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ id: ownHost.url, startUrl: ownHost.url, scope: ownHost.url });
  expect(manifest.shortcuts?.map(({ url }) => url)).toEqual([`${ownHost.url}#/games`]);
  for (const { url } of manifest.icons ?? []) expect((await page.request.get(url)).ok()).toBe(true);
});

const versionOf = (page: Page) =>
  page.evaluate((): string => JSON.parse(document.getElementById("site")?.textContent ?? "").version);

/** Has the browser look for a new release, and returns how far its installation got. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((next) => worker.addEventListener("statechange", next));
    return worker?.state;
  });

test("an upgrade is taken only when it is whole, and never while another tab is open", async ({
  table,
  page,
  ownHost,
  openTab,
}, info) => {
  await table.open(standOff);
  await installed(page);
  const old = await versionOf(page);
  cpSync(ownHost.folder, info.outputPath("next"), { recursive: true });
  ownHost.folder = info.outputPath("next");
  const upload = (name: string) => {
    const path = join(ownHost.folder, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, "the-next-release"));
  };
  upload("sw.js");
  expect(await update(page)).toBe("redundant");
  upload("index.html");
  expect(await update(page)).toBe("installed");

  const second = await openTab(page.url());
  await second.settled();
  expect(await versionOf(second.page)).toBe(old);
  const armies = await build(table);
  await second.page.close();

  ownHost.stop();
  table.forget();
  await page.reload({ waitUntil: "commit" });
  await table.settled();
  expect([await versionOf(page), armiesOf(table)]).toEqual(["the-next-release", armies]);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("the-next-release")]);
});

test.describe("the one file", () => {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  test.use({ baseURL: ({}, use) => use(pathToFileURL(built("nukerisk.html")).href), offline: true });

  test("is under 6 MB, and plays from disk through a reload", async ({ table, page }) => {
    expect(statSync(built("nukerisk.html")).size).toBeLessThan(6_000_000);
    const elsewhere: string[] = [];
    page.on(
      "request",
      (request) => /^(data|blob):|nukerisk\.html/.test(request.url()) || elsewhere.push(request.url()),
    );
    await page.goto(`/${shortGame}`);
    await expect(table.button(/^Map: The Caribbean/)).toBeVisible();
    await table.playNow();
    await reload(table);
    await playToTheEnd(table, []);
    await expectEnd(page);
    expect(elsewhere).toEqual([]);
  });

  test("adds a map", async ({ table, page }) => {
    const ring = ["A", "B", "C", "D", "E", "F"];
    const lines = ring.map(
      (name, i) => `${name},${100 * i},${100 * (i % 2)},All,${ring.at(i - 1)},${ring[(i + 1) % 6]}`,
    );
    const buffer = Buffer.from(["[Map]", "[Continents]", "All=2", "[Territories]", ...lines].join("\n"));
    await page.goto("/");
    await table.press(/^Map:/);
    await page
      .getByRole("dialog")
      .locator("input[type=file]")
      .setInputFiles({ name: "Ring.map", mimeType: "text/plain", buffer });
    await expect(page.getByRole("dialog", { name: /ring/i })).toContainText("drawn as a diagram");
  });
});
