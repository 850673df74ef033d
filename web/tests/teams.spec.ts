import type { SeatSpec } from "../src/wire.gen";
import { expect, test } from "./support/fixtures";
import { deployAll, fieldValue, openLobby, test as partyTest, say, takeSeat } from "./support/party";
import { playTogether } from "./support/player";

/** Red and green against blue and yellow. */
const teams = (...lines: string[]) =>
  [
    "rules thermonuclear",
    "players red blue green yellow",
    "team red green",
    "rest yellow 1",
    "at japan blue 200",
    "launched",
    "round 5",
    ...lines,
  ].join("\n");

test("a player builds on his teammate, sees his cards, and is warned off his wasteland", async ({ table, page }) => {
  const pieces = ["at brazil red 9", "at peru green 2", "wasteland argentina green open weapons 2", "hand green siam"];
  await table.open(teams(...pieces, "turn red"));
  await table.play("place peru 3");
  await expect(table.place("peru")).toContainText("Green, 5 armies, your team");
  await table.press(/^Your cards/);
  await expect(page.getByRole("region", { name: "Green’s cards" })).toContainText("Siam");
  await table.press("Close");

  await table.press("Move");
  await table.pick("brazil");
  await table.pick("peru");
  await expect(table.bar).toContainText("What arrives is Green’s");
  await table.pick("argentina");
  await expect(table.bar).toContainText("Entering destroys Green’s 2 weapons");
  await table.press("Move and end");
  await expect(page.getByRole("dialog", { name: "Are you sure?" })).toContainText("weapons");
});

test("a teammate's weapons intercept", async ({ table }) => {
  const pieces = ["at brazil red 2", "at peru green 2 weapons 3", "at siam blue 1 weapons 2"];
  await table.open(teams(...pieces, "turn blue combat"), ["red", "blue"]);
  await table.press("Begin turn");
  await table.play("launch brazil from siam 2");
  await expect(table.bar).toContainText("PeruGreen’s, 3 ready");
  await table.play("intercept peru 2");
  await expect(table.place("peru")).toContainText("1 weapon");
  await expect(table.place("brazil")).toContainText("2 armies");
});

partyTest(
  "Cold War is changed in its lobby, and played online in fog to its end",
  { tag: "@server" },
  async ({ table, page, visit }) => {
    await page.goto("/");
    await table.press(/^Set-ups/);
    await table.press(/^Cold War/);
    await table.press("Invite friends");
    await table.press("Open the lobby");
    const link = await fieldValue(table, "Invitation link");
    const rival = await takeSeat(await visit(link), "Bo");
    const mate = await takeSeat(await visit(link), "Cy");

    await table.press("Change the rules");
    await page.getByRole("switch", { name: "Fog" }).click();
    await table.enter("Round limit", 2);
    await expect(table.button("Apply")).toBeDisabled();
    await table.enter("Moratorium", 1);
    await table.press("Apply");
    await table.press("Change the clocks");
    await page.getByLabel("Time for a turn").selectOption({ label: "10 minutes" });
    await table.press("Apply");
    const terms = rival.page.getByRole("list", { name: "Terms of the game" });
    await expect(terms).toContainText(/Red and Cy against Bo and Yellow.*Submarines: on.*Fog: on.*10 minutes a turn/);
    await table.press("Start the game");
    await deployAll([table, rival, mate]);

    const armiesOf = (seat: string) => mate.page.locator(`.players [data-seat=${seat}]`).getByRole("cell").nth(1);
    await expect(armiesOf("blue")).toHaveText("?");
    await expect(armiesOf("red")).toHaveText(/\d+/);
    for (const each of [table, mate, rival]) await each.press(/^Chat and pacts/);
    for (const each of [table, mate, rival]) await each.choose("Chat");
    await say(table, "Alaska first", "My team");
    await say(table, "Good luck", "Everyone");
    await expect(mate.page.getByRole("log", { name: "Messages" })).toContainText("to the team Alaska first");
    await expect(rival.page.getByRole("log", { name: "Messages" })).toContainText("Good luck");
    await expect(rival.page.getByText("Alaska first")).toHaveCount(0);

    await playTogether([table, rival, mate]);
    const headline = ({ page }: typeof table) =>
      page.locator("main.end").getByRole("heading", { level: 1 }).textContent();
    expect(await headline(mate)).toBe(await headline(table));
    expect(`${await headline(table)} ${await headline(rival)}`).toMatch(/^(Victory Defeat|Defeat Victory|Draw Draw)$/);
  },
);

test("a bot teammate is asked to attack by pointing, and the draft of builds waits", async ({ table, page }) => {
  await table.open(teams("at brazil red 9", "at peru green 30", "turn red"));
  await table.pick("brazil");
  await table.press(/^Ask a teammate/);
  await table.pick("brazil");
  await expect(page.getByText("Ask Green to hold Brazil")).toBeVisible();
  await table.pick("venezuela");
  await table.press("Send");
  await table.press("All here");
  await table.press("Confirm");
  await expect(table.place("brazil")).toContainText("12 armies");
  await table.press(/^Chat and pacts/);
  await expect(page.getByRole("region", { name: "Chat and pacts" })).toContainText(/Green.*Venezuela/);
});

partyTest(
  "in the lobby of a game from a file, only the clocks can be changed",
  { tag: "@server" },
  async ({ table, page }) => {
    const seats = (["red", "blue", "green", "yellow"] as const).map(
      (seat): SeatSpec => ({ seat, kind: seat === "red" ? "person" : "open" }),
    );
    await openLobby(table, { from: { record: teams("at brazil red 9", "at peru green 2", "turn red") }, seats });
    await expect(table.button(/^Change the/)).toHaveText(["Clocks"]);
    await table.press("Change the clocks");
    await page.getByLabel("Time for a turn").selectOption({ label: "1 day" });
    await table.press("Apply");
    await expect(page.getByRole("list", { name: "Terms of the game" })).toContainText(
      /Red and Green against.*1 day a turn/,
    );
  },
);
