import { readFile } from "node:fs/promises";
import type { NewTable, SeatSpec } from "../src/wire.gen";
import { expect, expectAccessible, expectFitForFingers, phone } from "./support/fixtures";
import { openLobby, takeSeat, test } from "./support/party";
import { openFile, shortGame } from "./support/saved";
import type { Table } from "./support/table";

type Visit = (link: string, device?: typeof phone) => Promise<Table>;

/** Host owns more territories, but two are wastelands, so Guest occupies more. */
const wasted = `rules thermonuclear
players red blue
rest neutral 1000
at brazil red 9
wasteland peru red open
wasteland argentina red open
at japan blue 2
at siam blue 1
turn red combat`;

const hostAndGuest: SeatSpec[] = [
  { seat: "red", kind: "person", name: "Host" },
  { seat: "blue", kind: "open" },
];

async function duel(host: Table, visit: Visit, more: Partial<NewTable> = {}): Promise<Table> {
  const link = await openLobby(host, { from: { record: wasted }, seats: hostAndGuest, ...more });
  const guest = await takeSeat(await visit(link, phone), "Guest");
  await host.press("Start the game");
  await host.settled();
  return guest;
}

const headline = ({ page }: Table) => page.getByRole("heading", { level: 1 });
const figures = ({ page }: Table) => page.getByRole("table", { name: "Ranking" }).getByRole("cell");
const goHome = ({ page }: Table) => page.goto(new URL("/", page.url()).href);

test("a vote shows who must agree and what decides, and Play on is heard", async ({ table: host, page, visit }) => {
  const guest = await duel(host, visit);
  async function propose() {
    await host.press("Menu");
    await host.press("Propose to end");
    await expect(page.getByRole("dialog", { name: "End the game here?" })).toContainText("Guest must agree.");
    await expect(figures(host)).toHaveText(["2", "3", "1", "9"]);
    await host.press("Propose it");
  }
  await propose();
  await expect(guest.page.getByText("Guest wins, occupying 2 territories against 1.")).toBeVisible();
  await expectFitForFingers(guest.page);
  await guest.press("Play on");
  await expect(page.getByText("Guest wants to play on.")).toBeVisible();
  await propose();
  await guest.press("Agree");
  await expect(headline(host)).toHaveText("Defeat");
  await expect(figures(host)).toHaveText(["2", "3", "1", "9"]);
});

test("a bot stands in for one who has gone, two abandon the game without him, and its rematch waits", async ({
  table: host,
  page,
  visit,
}) => {
  test.slow(); // the server really waits its two minutes
  const seats: SeatSpec[] = [...hostAndGuest, { seat: "green", kind: "open" }];
  const link = await openLobby(host, { rules: "classic", seats, keepOrder: true });
  const guest = await takeSeat(await visit(link, phone), "Guest");
  const third = await takeSeat(await visit(link, phone), "Third");
  await host.press("Start the game");
  await host.settled();
  await goHome(guest);
  await host.press("Menu");
  await expect(page.getByText("once the game has waited two minutes")).toBeVisible();
  await host.button("Let a bot stand in").click({ timeout: 150_000 });
  await host.press("Menu");
  await host.press("Propose to end");
  await expect(page.getByRole("dialog", { name: "Abandon the game?" })).toContainText("Without the consent of Guest");
  await host.press("Propose it");
  await third.press("Agree");
  await expect(headline(host)).toHaveText("Abandoned");
  await expect(page.getByText("Host and Third ended the game without everybody")).toBeVisible();

  await host.press("Rematch");
  await expect(page.getByText("Waiting for a friend")).toHaveCount(2);
  await guest.page.reload();
  await guest.page.getByRole("link", { name: /with Host.*Abandoned/ }).click();
  await guest.press("Join the rematch");
  await expect(guest.page.getByText("You have a seat.")).toBeVisible();
});

test("under a clock the host cannot seat a bot, and a guest takes the game off his list", async ({
  table: host,
  page,
  visit,
}) => {
  const guest = await duel(host, visit, { clock: { turnSeconds: 86_400 } });
  await goHome(guest);
  await host.press("Menu");
  await expect(page.getByText("A bot stands in when their time runs out.")).toBeVisible();
  await expect(host.button("Let a bot stand in")).toHaveCount(0);

  await guest.press("Take Thermonuclear with Host off my list");
  await expect(guest.page.getByRole("dialog")).toContainText("You keep your seat");
  await guest.press("Take it off");
  await expect(guest.page.getByRole("region", { name: "Your games" })).toHaveCount(0);
});

test("when the host resigns, his rival is the host and can claim the win", async ({ table: host, visit }) => {
  const guest = await duel(host, visit);
  await host.press("Menu");
  await host.press("Resign");
  await host.page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" }).click();
  await expect(guest.page.getByText("Guest is the host now.")).toBeVisible();
  await expectAccessible(guest.page);
  await guest.press("Claim the win");
  await expect(headline(guest)).toHaveText("Victory");
  await expect(headline(host)).toHaveText("Guest wins");
});

test("a download that is cut short says so, and names no winner", async ({ table, page }) => {
  await table.open(wasted);
  await table.play("end");
  await table.press("Menu");
  await table.press("End the game");
  await table.press("End it");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const file = await readFile(await (await download).path(), "utf8");
  await page.goto("/replay");
  await openFile(page, file.slice(0, file.lastIndexOf("\nblue ")));
  await expect(page.getByRole("dialog")).toContainText(`cut short: it holds ${table.position - 1} of the game`);
  await table.press("Watch what there is");
  await page.getByRole("slider").press("End");
  await expect(headline(table)).toContainText("Round 1");
});

test("a game that is played on keeps its bots", async ({ table, page }) => {
  await page.goto("/replay");
  await openFile(page, `${shortGame}\nnote bot blue recruit\n`);
  await table.press("Play on from this turn");
  await table.press("Each bot");
  await expect(page.getByLabel("Blue's bot")).toHaveValue("recruit");
});
