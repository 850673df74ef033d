import type { NewTable } from "../src/wire.gen";
import { seatBot } from "./support/bots";
import { expect, expectAccessible, test as onLoopback } from "./support/fixtures";
import { fieldValue, openLobby, say, takeSeat, test } from "./support/party";
import { perform } from "./support/perform";
import { fortresses, position } from "./support/positions";
import type { Table } from "./support/table";

const forThree: NewTable = {
  rules: "classic",
  keepOrder: true,
  seats: [
    { seat: "red", kind: "person", name: "Host" },
    { seat: "blue", kind: "open" },
    { seat: "green", kind: "open" },
  ],
};

const seatRow = ({ page }: Table, seat: string) =>
  page.getByRole("list", { name: "Seats" }).locator(`[data-seat=${seat}]`);

/** Starts a game of Host, Guest and a bot, with Host to move. */
async function begin(host: Table, visit: (link: string) => Promise<Table>): Promise<Table> {
  const guest = await takeSeat(await visit(await openLobby(host, forThree)), "Guest");
  await host.press("Start the game");
  await host.settled();
  return guest;
}

onLoopback("on loopback the lobby shows no link, and says how to let friends in", async ({ table, page }) => {
  await page.goto("/");
  await table.press("Invite friends");
  await page.getByLabel("Time for a turn").selectOption({ label: "3 days" });
  await table.press("Open the lobby");
  await expect(table.button("Let my network join")).toBeVisible();
  await expect(page.getByRole("textbox", { name: /link/ })).toHaveCount(0);
  await expect(page.getByRole("img", { name: /QR/ })).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Terms of the game" })).toContainText("3 days a turn");
  await table.press("Start the game");
  await expect(page.getByRole("timer")).toContainText("2 d 23 h");
});

test("seats are taken, left, freed and filled, and names and chat stay text", async ({ table: host, page, visit }) => {
  const guest = await visit(await openLobby(host, forThree));
  await expect(page.getByRole("img", { name: "The link as a QR code" })).not.toHaveJSProperty("naturalWidth", 0);

  await guest.page.getByLabel("Your name").fill("host");
  await guest.press("Take a seat");
  await expect(guest.page.getByRole("alert")).toContainText("already called");
  await takeSeat(guest, "<b>Guest</b>");
  await expect(seatRow(host, "blue")).toContainText("<b>Guest</b>");
  await say(guest, "<img src=x> hello");
  await expect(page.getByRole("log")).toContainText("<b>Guest</b>: <img src=x> hello");

  await guest.press("Leave the seat");
  await guest.press("Play green");
  await expect(seatRow(host, "green")).toContainText("Guest");
  await host.press(/^Free the seat/);
  await expect(guest.button("Take a seat")).toBeVisible();

  await seatBot(page, "Blue", "recruit");
  await expect(seatRow(guest, "blue")).toContainText("Bot: Recruit");
  await page.getByLabel("Green seat").selectOption("none");
  await expect(guest.page.getByText("Every seat is taken.")).toBeVisible();
  await page.getByLabel("Orange seat").selectOption("open");
  await takeSeat(guest, "Guest");
  await expect(guest.button("Start the game")).toHaveCount(0);

  await page.getByRole("switch", { name: "Allow hints" }).click();
  await host.press("Start the game");
  await expect(guest.page.getByRole("table", { name: "Players" }).getByRole("rowheader")).toHaveText([
    /Host/,
    /Blue/,
    /Guest/,
  ]);
  await expect(guest.button("Hint")).toBeVisible();
});

test("two guests who press at once both get a seat, and one changes his name", async ({ table: host, visit }) => {
  const link = await openLobby(host, forThree);
  const [first, second] = [await visit(link), await visit(link)];
  await first.page.getByLabel("Your name").fill("First");
  await second.page.getByLabel("Your name").fill("Second");
  // The second's request, made for the same seat, is held back until the first has it.
  await second.page.evaluate(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
      WebSocket.prototype.send = send;
      addEventListener("release", () => this.send(message));
    };
  });
  await second.press("Take a seat");
  await takeSeat(first, "First");
  await second.page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(seatRow(host, "green")).toContainText("Second");

  await second.press("Rename");
  await second.page.getByLabel("New name").fill("Fi\u00adrst");
  await second.press("Save");
  await expect(second.page.getByRole("alert")).toContainText("already called First");
  await second.page.getByLabel("New name").fill("Third");
  await second.page.keyboard.press("Enter");
  await expect(seatRow(host, "green")).toContainText("Third");
});

test("a private link carries a seat to one other device", async ({ table: host, page, visit }) => {
  await openLobby(host, forThree);
  await host.press("Start the game");
  await host.press("Menu");
  await host.choose("Share");
  await host.press("Get a private link");
  const link = await fieldValue(host, "Private link");
  await host.press("Close");

  const second = await visit(link);
  await second.settled();
  expect(second.page.url()).not.toContain("carry");
  await second.play(`place ${second.legal?.place?.territories[0]} ${second.legal?.place?.max}`);
  await expect(page.getByRole("button", { name: "End turn" })).toBeVisible();

  const third = await visit(link);
  await expect(third.page.getByRole("alert")).toBeVisible();
});

test("the people agree to end a game, and a rematch is one click each", async ({ table: host, page, visit }) => {
  const guest = await begin(host, visit);
  await host.press("Menu");
  await host.press("Propose to end");
  await host.press("Propose it");
  await guest.press("Agree");
  await expect(page).toHaveTitle("Game over · Nuclear Risk");

  const finished = page.url();
  await host.press("Rematch");
  await guest.press("Join the rematch");
  await expect(guest.page.getByRole("heading", { name: "Host’s turn", level: 1 })).toBeVisible();
  expect(page.url()).not.toBe(finished);
  expect(new URL(guest.page.url()).pathname).toBe(new URL(page.url()).pathname);
});

test("pacts are declined, withdrawn and kept secret, and bots answer at once", async ({ table: host, page, visit }) => {
  const guest = await begin(host, visit);
  async function propose(partner: string, terms: string) {
    await host.press("Propose a pact");
    await host.choose(partner);
    await host.choose(terms);
    await page.getByRole("switch", { name: "Secret" }).click();
    await host.press("Send the proposal");
    return page.getByRole("article", { name: terms });
  }
  await host.press("Chat and pacts");
  await host.choose("Pacts");

  const border = await propose("Guest", "Peace on a border");
  await expect(guest.button("Decline")).toBeVisible();
  await expectAccessible(guest.page);
  await guest.press("Decline");
  await expect(border).toContainText(/Declined.*in secret/);
  const alliance = await propose("Guest", "Alliance");
  await expect(guest.button("Chat and pacts: 1 new")).toBeVisible();
  await host.press("Withdraw");
  await expect(alliance).toContainText("Withdrawn");
  await expect(await propose("Bastion", "Non-aggression")).toContainText(/Declined|Through round/);

  await guest.press("Chat and pacts");
  await guest.choose("Pacts");
  await expect(guest.page.getByRole("article")).toHaveCount(2);
});

test("a player's tab and list say that it is his move", async ({ table: host, visit }) => {
  const guest = await begin(host, visit);
  await host.play(`place ${host.legal?.place?.territories[0]} ${host.legal?.place?.max}`);
  await perform(host, ["end"]);
  await expect(guest.page).toHaveTitle("● Your move · Nuclear Risk");

  await guest.page.goto(new URL("/", guest.page.url()).href);
  await expect(guest.page.getByRole("link", { name: /Classic with Host.*your move/ })).toBeVisible();
  await expect(guest.button(/^Delete/)).toHaveCount(0);
});

test("the table's keys do nothing from the chat", async ({ table, page }) => {
  await table.open(position("classic", ...fortresses, "turn red combat"));
  await table.pick("venezuela");
  await table.press("Chat and pacts");
  await table.choose("Chat");
  await page.getByRole("textbox", { name: "Message" }).fill("One moment");
  await page.keyboard.press("Shift+Enter");
  await expect(page.getByRole("log", { name: "Messages" })).toContainText("One moment");
  await page.keyboard.press("Escape");
  await expect(table.button("Chat and pacts")).toBeFocused();
  await expect(table.button("Blitz")).toBeVisible();
  expect(table.moves).toEqual([]);
});
