import { expect, expectAccessible, phone } from "./support/fixtures";
import { fieldValue, takeSeat, test } from "./support/party";
import { scan } from "./support/qr";
import { Server } from "./support/server";

// A second port of loopback stands for the network: see support/server.ts.
test("the host lets his network join, closes it, and opens it again", async ({ table: host, page, visit }) => {
  const code = page.getByRole("img", { name: "The link as a QR code" });
  const server = new Server();
  await server.start();
  try {
    await page.goto(server.url);
    await host.press("Invite friends");
    await host.press("Let my network join");
    await expect(page.getByRole("dialog")).toContainText("Anybody on your network can reach this server");
    await host.press("Open the lobby");
    const link = await fieldValue(host, "Invitation link");
    expect(new URL(link).origin).not.toBe(server.url);
    expect(await scan(code)).toBe(link);
    await expectAccessible(page);

    const guest = await takeSeat(await visit(link, phone), "Guest");
    expect(await fieldValue(guest, "Invitation link")).toBe(link);
    await expect(guest.button(/my network/)).toHaveCount(0);

    await host.press("Close to my network");
    await expect(guest.page.getByText("Connection lost")).toBeVisible();
    await expect(page.getByRole("textbox", { name: /link/ })).toHaveCount(0);
    await expect(code).toHaveCount(0);

    await host.press("Let my network join");
    expect(await scan(code)).toBe(link);
    await expect(guest.page.getByText("Connection lost")).toBeHidden();
    await expect(guest.page.getByText("You have a seat.")).toBeVisible();

    await server.kill();
    await server.start();
    await expect(host.button("Let my network join")).toBeVisible();
    await expect(code).toHaveCount(0);
  } finally {
    await server.remove();
  }
});
