import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { Server } from "./support/server";

test("a Secure cookie from another port of the same host costs no seat", async ({ playwright, launchOptions }) => {
  // Browsers treat loopback's own names as secure, so the server goes by another.
  const server = new Server(["--anyone", "--public-url", "http://risk.test"]);
  await server.start();
  const rule = `--host-resolver-rules=MAP risk.test ${new URL(server.url).host}`;
  const args = [...(launchOptions.args ?? []), "--no-proxy-server", rule];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await page.context().addCookies([{ name: "nukerisk", value: "A".repeat(26), url: "https://risk.test:8443" }]);
    await page.goto("http://risk.test/");
    await page.getByRole("button", { name: "Invite friends" }).click();
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/\/t\//);
    await page.reload();
    await expect(page.getByRole("button", { name: "Start the game" })).toBeVisible();
    const kept = (await page.context().cookies()).filter((cookie) => cookie.name === "nukerisk");
    expect(kept.map((cookie) => cookie.secure)).toEqual([true]);
  } finally {
    await browser.close();
    await server.remove();
  }
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a passphrase is asked for once, and never of a guest", async ({ page, table, browser }) => {
    const server = new Server(["--passphrase", "brave bears"]);
    await server.start();
    try {
      await page.goto(server.url);
      await table.press("Play now");
      const prompt = page.getByRole("dialog", { name: "This server has a passphrase" });
      await prompt.getByRole("button", { name: "Close" }).tap();
      await expect(page.getByRole("alert")).toContainText("needs its passphrase");

      await table.press("Invite friends");
      await page.keyboard.press("Enter");
      await prompt.getByLabel("Passphrase").fill("timid bears");
      await page.keyboard.press("Enter");
      await expect(prompt.getByRole("alert")).toHaveText("That is not the passphrase.");
      await expectAccessible(page);
      await prompt.getByLabel("Passphrase").fill("Brave bears");
      await table.press("Continue");
      await expect(table.button("Start the game")).toBeVisible();

      const guest = await browser.newPage();
      await guest.goto(page.url());
      await guest.getByLabel("Your name").fill("Guest");
      await guest.keyboard.press("Enter");
      await expect(guest.getByText("You have a seat.")).toBeVisible();
      await guest.close();

      await page.goto(server.url);
      await table.press("Play now");
      await expect(page).toHaveURL(/\/t\//);
    } finally {
      await server.remove();
    }
  });

  test("the lobby tells how to let friends in", async ({ page, table }) => {
    await page.goto("/");
    await table.press("Invite friends");
    await page.keyboard.press("Enter");
    await table.press("Friends further away");
    const help = page.getByRole("dialog", { name: "Letting friends in" });
    await expect(help).toContainText(`tunnel --url ${new URL(page.url()).origin}`);
    await expect(help.getByRole("heading", { level: 3 })).toHaveCount(3);
    await expectAccessible(page);
    await expectFitForFingers(page);
  });
});
