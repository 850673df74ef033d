import { execFileSync } from "node:child_process";
import type { Catalogue, Seat } from "../src/wire.gen";
import { expect, phone } from "./support/fixtures";
import { deployAll, fieldValue, say, takeSeat, test } from "./support/party";
import { perform } from "./support/perform";
import { binary } from "./support/server";
import type { Table } from "./support/table";

const dispatches = ({ page }: Table) => page.getByRole("log", { name: "From the table" });
const messages = ({ page }: Table) => page.getByRole("log", { name: "Messages" });
const trouble = ({ page }: Table) => page.getByText("Connection lost");

/** Spends all the player's builds on one territory that borders `enemy`, and returns the two territories. */
async function build(table: Table, verb: "place" | "arm", enemy: Seat): Promise<[string, string]> {
  await table.settled();
  const { board }: Catalogue = await (await table.page.request.get("/api/v1/catalogue")).json();
  const { territories = [], max } = table.legal?.place ?? {};
  const [front] = board.territories
    .filter(({ id }) => territories.includes(id))
    .flatMap(({ id, land, sea }) => [...land, ...sea].map((to): [string, string] => [id, to]))
    .filter(([, to]) => table.view?.territories[to]?.owner === enemy);
  if (!front) throw new Error(`no border with ${enemy}`);
  await table.play(`${verb} ${front[0]} ${max}`);
  return front;
}

async function endTurn(table: Table) {
  const before = table.position;
  await perform(table, ["end"]);
  await expect.poll(() => table.position).toBeGreaterThan(before);
}

test("three browsers and a spectator play from an invitation to a game that can be verified", async ({
  table: host,
  page,
  visit,
  relay,
  publicServer,
}, info) => {
  test.slow();

  await test.step("the host opens a lobby for a short, sharp game", async () => {
    await page.goto("/");
    await host.choose("Thermonuclear");
    await page.getByLabel("Yellow seat").selectOption("none");
    await host.press("House rules");
    await host.enter("Moratorium", 0);
    await host.enter("Round limit", 2);
    await page.getByRole("switch", { name: "Play in the order of the seats" }).click();
    await host.press("Done");
    await host.press("Invite friends");
    await page.getByRole("dialog").getByLabel("Your name").fill("Host");
    await host.press("Open the lobby");
  });

  const invitation = await fieldValue(host, "Invitation link");
  const guest = await takeSeat(await visit(invitation), "Guest");
  const friend = await takeSeat(await visit(invitation), "Friend");
  const spectator = await visit(await fieldValue(host, "Watch link"), phone);
  const everyone = [host, guest, friend, spectator];
  await expect(spectator.page.getByText("You are watching.")).toBeVisible();
  await host.press("Start the game");
  await deployAll([host, guest, friend]);

  await expect(page).toHaveTitle("● Your move · Nuclear Risk");
  await expect(guest.page).toHaveTitle("Nuclear Risk");
  await guest.press("Menu");
  await guest.choose("Dice");
  const commitment = await fieldValue(guest, "Hash of the seed");
  await guest.press("Close");

  await test.step("Host and Guest talk in private, and make a pact", async () => {
    await host.press("Chat and pacts");
    await say(host, "Peace, while I deal with Friend?", "Guest");
    await expect(dispatches(guest)).toContainText("privately to you Peace, while");
    await host.choose("Pacts");
    await host.press("Propose a pact");
    await host.choose("Guest");
    await host.choose("Alliance");
    await host.press("Send the proposal");
    await guest.press("Accept");
    await expect(page.getByRole("article", { name: "Alliance" })).toContainText("In force");
    await host.press("Close");
  });

  const [silo] = await build(host, "arm", "green");
  await endTurn(host);

  await test.step("Guest is warned, and betrays Host", async () => {
    const [site] = await build(guest, "arm", "green");
    await perform(guest, [`launch ${silo} from ${site} 1`]);
    await guest.press("Break the pact");
    await expect(dispatches(spectator)).toContainText("Guest betrays Host");
    await expect(page).toHaveTitle("● Incoming strike · Nuclear Risk");
  });

  await test.step("the server is killed with the salvo in the air, and Host intercepts once it is back", async () => {
    await publicServer.kill();
    for (const table of everyone) await expect(trouble(table)).toBeVisible();
    await publicServer.start();
    for (const table of everyone) await expect(trouble(table)).toBeHidden();
    const before = guest.position;
    await perform(host, [`intercept ${silo} 1`]);
    await guest.settled(before);
    expect(guest.moves.at(-1)).toBe(`red intercept ${silo} 1`);
    await endTurn(guest);
  });

  await test.step("Friend rolls some dice", async () => {
    const [from, to] = await build(friend, "place", "blue");
    await friend.play(`attack ${from} ${to} 1`);
    if (friend.legal?.occupy) await friend.play(`occupy ${friend.legal.occupy.min}`);
    await endTurn(friend);
  });

  await test.step("the guests' connections drop while Host plays, and they are told what they missed", async () => {
    await expect(guest.page.getByRole("heading", { name: "Host’s turn", level: 1 })).toBeVisible();
    relay.cut();
    await expect(trouble(guest)).toBeVisible();
    await build(host, "place", "green");
    await endTurn(host);
    relay.mend();
    await expect(guest.page.getByRole("region", { name: "While you were away" })).toContainText("Host");
  });

  for (const table of [guest, friend]) {
    await build(table, "place", "red");
    await endTurn(table);
  }

  await test.step("everyone sees the same end, and only the two the private word", async () => {
    const result = await page.getByRole("table", { name: "Ranking" }).innerText();
    for (const table of everyone) {
      await expect(table.page.getByRole("table", { name: "Ranking" })).toHaveText(result, { useInnerText: true });
      await table.press(/^Chat and pacts/);
      await expect(messages(table)).toContainText("Guest betrays Host");
      await expect(messages(table).getByText("Peace, while")).toHaveCount([host, guest].includes(table) ? 1 : 0);
    }
  });

  await test.step("the downloaded game passes check and verify", async () => {
    const download = guest.page.waitForEvent("download");
    await guest.page.getByRole("link", { name: "Download" }).click();
    const file = info.outputPath("game.nrisk");
    await (await download).saveAs(file);
    const run = (...args: string[]) => execFileSync(binary(), args, { encoding: "utf8", stdio: "pipe" });
    expect(run("check", file)).toContain("1 passed, 0 failed");
    expect(() => run("verify", file, "--commitment", commitment)).not.toThrow();
    expect(() => run("verify", file, "--commitment", "0".repeat(64))).toThrow();
  });
});
