import type { Page } from "@playwright/test";
import type { Seat, SeatSpec } from "../src/wire.gen";
import { expect, test } from "./support/fixtures";
import type { Table } from "./support/table";

const position = `rules thermonuclear moratorium=0
  players red blue green
  rest green 1
  at brazil red 19 weapons 6
  at ural blue 30
  at japan blue 9
  round 5
  turn red combat`;

const bot = (seat: Seat, character: string): SeatSpec => ({ seat, kind: "bot", bot: `veteran/${character}` });

const open = (table: Table, record = position) =>
  table.create({
    from: { record },
    seats: [{ seat: "red", kind: "person" }, bot("blue", "sentinel"), bot("green", "hawk")],
  });

const card = (page: Page, name: string) => page.getByRole("article", { name, exact: true });

test("Play now seats three different characters, and the menu says what each does", async ({ table, page }) => {
  await page.goto("/");
  await table.press("Each bot");
  const menu = page.getByRole("combobox", { name: "Blue's bot" });
  await expect(menu.locator("optgroup").first()).toHaveAttribute("label", "No character");
  await expect(menu.locator('optgroup[label^="Hawk: "] option')).toHaveText([
    "Cadet hawk",
    "Veteran hawk",
    "General hawk",
  ]);
  await table.press("Done");
  await table.press(/^Play now/);
  for (const character of ["hawk", "sentinel", "scorcher"])
    await expect(page.getByRole("table", { name: "Players" })).toContainText(character);
});

test("a bot remarks on a first strike, holds it against you, and can be muted", async ({ table, page }) => {
  await open(table);
  await table.play("launch ural from brazil 1");
  await expect(page.locator(".talk-remark")).toContainText("Blue");

  await table.press(/^Chat and pacts/);
  await expect(page.getByRole("list", { name: "How the bots regard you" })).toContainText(
    "Hostile You fired on Ural in round 5.",
  );
  await table.press("Propose a pact");
  await table.press("Send the proposal");
  await expect(card(page, "Non-aggression")).toContainText(/Declined.*You fired on Ural in round 5\./);

  await table.press("Settings");
  await page.getByRole("radiogroup", { name: "Bots’ remarks" }).getByText("Off").click();
  await page.keyboard.press("Escape");
  await table.choose("Chat");
  await expect(page.getByRole("log", { name: "Messages" })).toContainText("You fired on Ural");
  await expect(page.locator(".talk-remark")).toHaveCount(0);
});

test("a coalition is made and ended by notice, and a warning needs no answer", async ({ table, page }) => {
  await open(table);
  await table.press(/^Chat and pacts/);
  await table.press("Propose a pact");
  await table.choose("Coalition");
  await table.press("Send the proposal");
  await expect(card(page, "Coalition")).toContainText(/Through round 8.*coalition against .?Green/);
  await table.press("Give notice");
  await expect(card(page, "Coalition")).toContainText("Notice: ends with round 5");

  await table.press("Propose a pact");
  await table.choose("Green");
  await table.choose("Warning");
  await table.press("Give the warning");
  await expect(card(page, "Warning")).toContainText(/Through round 8.*South America/);
});

test("a bot takes the territory that its teammate asks for", async ({ table, page }) => {
  await open(table, position.replace("rest", "team red blue\nrest"));
  await table.press(/^Chat and pacts/);
  await table.press("Ask or propose");
  await page.getByRole("combobox", { name: "Territory" }).selectOption("Ukraine");
  await table.press("Ask");
  await expect(card(page, "Attack")).toContainText("Through round 8");
  await table.send(["red end"]);
  await expect(card(page, "Attack")).toContainText("Expired");
  expect(table.moves).toContainEqual(expect.stringMatching(/^blue (blitz|attack) ural ukraine/));
});

test("in fog, a shared device offers pacts only from the side that is looking", async ({ table, page }) => {
  await table.open(position.replace("moratorium=0", "fog=on"), ["red", "blue"]);
  await table.press("Show my map");
  await table.press(/^Chat and pacts/);
  await table.press("Propose a pact");
  await expect(page.getByRole("dialog")).toContainText("Only the two of you will know of it.");
  await expect(page.getByRole("switch", { name: "Secret" })).toHaveCount(0);
  await expect(page.getByRole("radiogroup", { name: "From" })).toHaveCount(0);
});
