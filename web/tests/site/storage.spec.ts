import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/fixtures";
import { perform } from "../support/perform";
import type { Table } from "../support/table";
import { armiesOf, build, download, expect, inWorkers, reload, standOff, test } from "./support";

async function importFile({ page }: Table, file: string | { name: string; mimeType: string; buffer: Buffer }) {
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
}

test("everything goes to another browser in one file, and a bad file says why", async ({
  table,
  page,
  browser,
  openTab,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("nukerisk.set-ups", '[{"name":"Ours","query":"rules=fallout"}]');
    navigator.storage.persist = async () => Boolean(sessionStorage.setItem("asked", "to persist"));
  });
  await page.goto("/");
  await table.press("Play now");
  await table.settled();
  expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("to persist");
  await table.open(standOff);
  const [armies, link] = [await build(table), page.url()];
  await page.goto("/");
  await table.press("Back up");
  await expectAccessible(page);
  const file = await download(table, "Export everything");

  const context = await browser.newContext();
  const other = await openTab("/games", context);
  const setUps = () => other.page.evaluate(() => JSON.parse(localStorage.getItem("nukerisk.set-ups") ?? ""));
  await other.page.evaluate(() =>
    localStorage.setItem("nukerisk.set-ups", '[{"name":"Ours","query":"rules=classic"}]'),
  );
  await other.press("Back up");
  await importFile(other, { name: "cut.json", mimeType: "text/plain", buffer: readFileSync(file).subarray(0, 500) });
  await expect(other.page.getByRole("alert")).toContainText("damaged or cut short");
  await importFile(other, file);
  await expect(other.page.getByRole("status")).toHaveText("Imported 2 games and 1 set-up.");
  await importFile(other, file);
  await expect(other.page.getByRole("status")).toContainText("already");
  expect(await setUps()).toEqual([
    { name: "Ours", query: "rules=classic" },
    { name: "Ours (2)", query: "rules=fallout" },
  ]);
  await other.page.goto(link);
  await other.settled();
  expect(armiesOf(other)).toBe(armies);
  await context.close();
});

test("the pinned database opens from IndexedDB", async ({ page, ownHost }) => {
  const pinned = new URL("../../../internal/worker/testdata/format1/database.json", import.meta.url);
  await page.goto(`${ownHost.url}icon.svg`);
  await page.evaluate(
    (values: Record<string, string>) =>
      new Promise((stored) => {
        const request = indexedDB.open("nukerisk", 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("values");
          for (const [key, value] of Object.entries(values)) store.put(value, key);
        };
        request.onsuccess = () => stored(request.result.close());
      }),
    JSON.parse(readFileSync(pinned, "utf8")),
  );
  await page.goto("/games");
  await expect(page.locator(".games-link")).toHaveCount(3);
});

test("refused storage is told at once, and the game is played and exported all the same", async ({ table, page }) => {
  await inWorkers(page, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.goto("/");
  await expect(page.getByRole("dialog", { name: "This browser will not keep your games" })).toBeVisible();
  await table.press("Play anyway");
  await table.open(standOff);
  await build(table);
  await table.play("end");
  await page.goto("/games");
  await table.press("Back up");
  expect(readFileSync(await download(table, "Export everything"), "utf8")).toContain("red place brazil");
});

test("with no room a move is not shown, the games can be exported, and play goes on once there is room", async ({
  table,
  page,
  ownHost,
}) => {
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize?: number) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: new URL(ownHost.url).origin, quotaSize });
  await setQuota(1_000_000);
  await table.open(standOff);
  const armies = await build(table);
  const { position } = table;
  await setQuota(1);
  // Chromium remembers how much room there was, until a write asks for more than that.
  await page.evaluate(
    () =>
      new Promise((refused) => {
        const request = indexedDB.open("filler");
        request.onupgradeneeded = () =>
          request.result.createObjectStore("all").put(
            new Uint8Array(2_000_000).map(() => Math.random() * 256),
            1,
          );
        request.onerror = refused;
      }),
  );

  await perform(table, ["end"]);
  const warning = page.getByRole("dialog", { name: "There is no room to save" });
  await expect(warning).toBeVisible();
  await expect(page.getByText("cannot be saved, so nothing was changed: the browser has no room left")).toBeVisible();
  expect(readFileSync(await download(table, "Export everything"), "utf8")).toContain("red place brazil");
  await warning.getByRole("button", { name: "Close" }).click();
  expect([table.position, armiesOf(table)]).toEqual([position, armies]);

  await setQuota();
  await table.play("end");
  const later = table.position;
  await reload(table);
  expect(table.position).toBe(later);
});

test("Invite friends says what it needs, and a server's controls are left out", async ({ table, page }) => {
  await page.goto("/");
  await expect(page.getByRole("navigation", { name: "You" })).not.toContainText(/Alerts|evice/);
  await table.press("Invite friends");
  await expect(page.getByRole("dialog").getByRole("paragraph")).toHaveText(/^[^.]*run[^.]*\. [^.]*releases[^.]*\.$/);
});
