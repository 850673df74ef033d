import type { NewTable } from "../src/wire.gen";
import { expect } from "./support/fixtures";
import { fieldValue, openLobby, test } from "./support/party";
import { scan } from "./support/qr";

const forTwo: NewTable = {
  rules: "classic",
  keepOrder: true,
  seats: [
    { seat: "red", kind: "person", name: "Host" },
    { seat: "blue", kind: "open" },
  ],
};

test("QR codes hold their links; one who comes late is told so, and a private link then seats him", async ({
  table: host,
  page,
  visit,
}) => {
  const invitation = await openLobby(host, forTwo);
  const codes = page.getByRole("img", { name: "The link as a QR code" });
  expect(await scan(codes)).toBe(invitation);
  await host.press("Get a private link");
  const link = await fieldValue(host, "Private link");
  expect(await scan(codes.nth(1))).toBe(link);
  await host.press("Start the game");

  const late = await visit(invitation);
  await expect(late.page.getByText("You are watching")).toBeVisible();
  await late.page.route("**/carry", (route) => route.abort(), { times: 1 });
  await late.page.goto(link);
  await expect(late.page.getByRole("alert")).toHaveText("The server cannot be reached.");
  await late.press("Try again");
  await late.settled();
  expect(late.legal?.seat).toBe("red");
  expect(late.page.url()).toBe(invitation);
  await expect(late.page.getByText("You are watching")).toBeHidden();
});

test("a visitor whose cookie is refused is told so", async ({ table, page, context }) => {
  await page.route("**/api/v1/**", (route) => context.clearCookies().then(() => route.continue({ headers: {} })));
  await page.goto("/");
  await expect(page.getByRole("dialog")).toContainText("refuses the game’s cookie");
  await page.unrouteAll({ behavior: "wait" });
  await table.press("Reload");
  await table.press("Play now");
  await table.settled();
});

test("Enter twice opens one lobby", async ({ table, page }) => {
  await page.goto("/");
  await table.press("Invite friends");
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/v1/tables", (route) => held.then(() => route.continue()));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  release();
  await expect(table.button("Start the game")).toBeVisible();
  expect((await (await page.request.get("/api/v1/tables")).json()).tables).toHaveLength(1);
});
