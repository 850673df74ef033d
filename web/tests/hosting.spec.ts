import { expect, test } from "./support/fixtures";
import { Server } from "./support/server";

test("a Secure cookie from another port of the same host costs no seat", async ({ playwright, launchOptions }) => {
  // Browsers treat loopback's own names as secure, so the server goes by another.
  const server = new Server(["--public-url", "http://risk.test"]);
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
