import type { Page } from "@playwright/test";
import type { NewTable } from "../src/wire.gen";
import { expect, expectAccessible, test as onLoopback, phone } from "./support/fixtures";
import { openLobby, say, takeSeat, test as withGuests } from "./support/party";
import { perform } from "./support/perform";
import { fortresses, position } from "./support/positions";
import { allowNotifications, deliver, PushService, shownBy, tap } from "./support/push";
import { Table } from "./support/table";

const test = withGuests.extend<{ service: PushService }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  service: async ({}, use, info) => {
    const service = new PushService(info.outputPath("service.pem"));
    await use(service);
    service.stop();
  },
  flags: async ({ service }, use) => use(await service.flags()),
});

const aDayATurn: NewTable = {
  title: "Winter war",
  from: { record: position("classic", ...fortresses, "turn red combat") },
  seats: [
    { seat: "red", kind: "person", name: "Host" },
    { seat: "blue", kind: "open" },
    { seat: "green", kind: "bot", bot: "recruit" },
  ],
  clock: { turnSeconds: 86_400 },
};

const switchOf = (page: Page, name: string) => page.getByRole("switch", { name, exact: true });

test("with the page closed, a push tells a guest of his turn in his own time, and a tap opens the game", async ({
  table: host,
  page,
  browser,
  service,
}) => {
  const invitation = await openLobby(host, aDayATurn);
  const { origin } = new URL(invitation);
  const context = await browser.newContext({ ...phone, timezoneId: "Asia/Tokyo", locale: "en-GB" });
  await allowNotifications(context);
  await service.serve(context);
  const guest = await Table.at(await context.newPage());
  await guest.page.goto(invitation);
  await takeSeat(guest, "Guest");
  await guest.press("Alerts");
  await switchOf(guest.page, "Alerts on this device").click();
  await switchOf(guest.page, "A pact or a private line").click();
  const state = async () => (await context.request.get(`${origin}/api/v1/me/push`)).json();
  await expect.poll(state).toMatchObject({ muted: ["talk"] });
  await expectAccessible(guest.page);
  await guest.page.close();
  await expect(page.getByText("Offline")).toBeVisible();

  await host.press("Start the game");
  await host.press("Chat and pacts");
  await say(host, "This kind is switched off", "Guest");
  await host.press("Close");
  await perform(host, ["end"]);
  const { body } = await service.next("message");
  expect(body).not.toContain(invitation.split("/").pop());
  await deliver(context, origin, body);
  // Only a page takes the zone that a test gives it. The worker has the machine's.
  const timeIn = (timeZone?: string) => {
    const [hour = 0, minute] = new Date(JSON.parse(body).due).toLocaleTimeString("en-GB", { timeZone }).split(":");
    return `\\b0?(${+hour}|${+hour % 12 || 12}):${minute}`;
  };
  await expect
    .poll(() => shownBy(context))
    .toEqual([expect.stringMatching(`^Winter war: It is your turn in round 1. You have until .*${timeIn()}`)]);

  const opened = await context.newPage();
  await opened.goto(origin + (await tap(context)));
  await expect(opened.getByRole("heading", { name: "Your turn", level: 1 })).toBeVisible();
  await expect(opened).toHaveURL(invitation);
  await expect(opened.getByRole("timer")).toContainText(new RegExp(timeIn("Asia/Tokyo")));
  await expect.poll(() => shownBy(context)).toEqual([]);
  await context.close();
});

withGuests(
  "a browser with no push service says so, and its worker alerts a player in another window",
  async ({ table: host, browser }) => {
    const context = await browser.newContext();
    await allowNotifications(context);
    await context.addInitScript(() => {
      PushManager.prototype.subscribe = () => Promise.reject(new Error("no service"));
    });
    const guest = await Table.at(await context.newPage());
    await guest.page.goto(await openLobby(host, aDayATurn));
    await takeSeat(guest, "Guest");
    await host.press("Start the game");
    await guest.press("Alerts");
    await switchOf(guest.page, "Alerts on this device").click();
    await expect(guest.page.getByText("only while the game’s page is open")).toBeVisible();
    await guest.page.evaluate(() => {
      document.hasFocus = () => false;
      dispatchEvent(new Event("blur"));
    });
    await host.settled();
    await perform(host, ["end"]);
    await expect.poll(() => shownBy(context)).toEqual(["Winter war: Your move"]);

    const address = guest.page.url();
    await guest.page.getByRole("link", { name: "Nuclear Risk: home" }).dispatchEvent("click");
    await expect(guest.button("Play now")).toBeVisible();
    expect(await tap(context), "the window that is open is used").toBe("");
    await expect(guest.page).toHaveURL(address);
    await context.close();
  },
);

onLoopback.describe("on an iPhone", () => {
  onLoopback.use({ ...phone, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  onLoopback("alerts say that they need the home screen", async ({ table, page }) => {
    await page.goto("/games");
    await table.press("Alerts");
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    await expect(switchOf(page, "Alerts on this device")).toBeDisabled();
  });
});

withGuests(
  "the app can be installed, keeps no client, and says when the device is offline",
  async ({ visit, page }) => {
    await page.goto("/");
    const { page: app } = await visit((await (await page.request.get("/api/v1/catalogue")).json()).shareOrigin);
    await app.evaluate(() => navigator.serviceWorker.ready);
    const { errors, data = "" } = await (await app.context().newCDPSession(app)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const icon = await (await page.request.get(src)).body();
      expect(`${icon.readUInt32BE(16)}x${icon.readUInt32BE(20)}`).toBe(sizes);
    }

    await withGuests.step("a page that was open before an upgrade loads again", async () => {
      await app.getByRole("button", { name: "Play now" }).waitFor();
      const reloaded = app.waitForEvent("load");
      await app.evaluate(() => {
        document.querySelector("script")?.setAttribute("src", "/app.js?v=older");
        dispatchEvent(new Event("focus"));
      });
      await reloaded;
      await expect(app.locator("script")).not.toHaveAttribute("src", /older/);
    });

    expect(await app.evaluate(() => caches.keys())).toEqual([]);
    await app.context().setOffline(true);
    await app.reload();
    await expect(app.getByRole("heading", { name: "This device is offline" })).toBeVisible();
    await app.context().setOffline(false);
    await app.getByRole("link", { name: "Try again now" }).click();
    await expect(app.getByRole("button", { name: "Play now" })).toBeVisible();
  },
);

test("a long game's lobby offers the code, and a test alert reaches a device and the channel", async ({
  table: host,
  page,
  browser,
  service,
}) => {
  const invitation = await openLobby(host, aDayATurn);
  const context = await browser.newContext(phone);
  await allowNotifications(context);
  await service.serve(context);
  const guest = await Table.at(await context.newPage());
  await guest.page.goto(invitation);
  await takeSeat(guest, "Guest");
  await expect(guest.page.getByRole("button", { name: "Your code" })).toBeInViewport();
  await guest.press("Your code");
  await guest.press("Show my code");
  await expect(guest.page.getByRole("textbox", { name: "Your code" })).toHaveValue(/^([A-Z2-7]{4}-?){4}$/);
  await guest.press("Close");

  await guest.press("Alerts");
  await switchOf(guest.page, "Alerts on this device").click();
  await guest.press("Send a test alert");
  await expect(guest.page.getByRole("dialog")).toContainText("Sent.");
  const { to, body } = await service.next("message");
  expect(body).toContain("This is a test");
  await expectAccessible(guest.page);

  await page.getByRole("textbox", { name: "Webhook address" }).fill(new URL("/topic", to).href);
  await host.press("Connect");
  await service.next("message");
  await host.press("Send a test alert");
  await expect(page.getByText("The channel has taken it.")).toBeVisible();
  expect((await service.next("message")).body).toContain("This is a test");
  service.stop();
  await host.press("Send a test alert");
  await expect(page.getByRole("alert")).toContainText("could not be reached");
  await context.close();
});
