import type { NewTable } from "../src/wire.gen";
import { expect, expectAccessible, expectFitForFingers, phone } from "./support/fixtures";
import { fieldValue, openLobby, takeSeat, test } from "./support/party";
import { fortresses, position } from "./support/positions";
import type { Table } from "./support/table";

const armed = position(
  "thermonuclear moratorium=0 first-strike=off",
  "at brazil red 200 weapons 9",
  "at japan blue 200 weapons 4",
  "turn red combat",
);

const aDayATurn: NewTable = {
  from: { record: armed },
  seats: [
    { seat: "red", kind: "person", name: "Host" },
    { seat: "blue", kind: "open" },
    { seat: "green", kind: "bot", bot: "recruit" },
  ],
  clock: { turnSeconds: 86_400, bankSeconds: 86_400 },
};

type Visit = (link: string, device?: typeof phone) => Promise<Table>;

async function begin(host: Table, visit: Visit, table = aDayATurn): Promise<Table> {
  const guest = await takeSeat(await visit(await openLobby(host, table), phone), "Guest");
  await host.press("Start the game");
  await expect(guest.button("Menu")).toBeVisible();
  return guest;
}

const goTo = ({ page }: Table, path: string) => page.goto(new URL(path, page.url()).href);

async function enter({ page }: Table, field: string, text: string) {
  await page.getByRole("textbox", { name: field, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("a long clock brings spare time and standing orders, and the host sets a title", async ({ table: host, page }) => {
  const terms = page.getByRole("list", { name: "Terms of the game" });
  await page.goto("/");
  await host.choose("Thermonuclear");
  await host.press("Invite friends");
  await page.getByLabel("Title").fill("<b>Winter</b>");
  await page.getByLabel("Time for a turn").selectOption({ label: "1 day" });
  await host.press("Open the lobby");
  await expect(terms).toContainText(/1 day a turn\s*2 days of spare time each\s*Standing orders answer salvos/);
  await expect(page).toHaveTitle("Lobby · <b>Winter</b>");
  await enter(host, "Webhook address", "https://chat.example/topic");
  await expect(page.getByRole("alert")).toContainText("does not call chat.example");

  await host.press("Change the clocks");
  await page.getByLabel("Spare time").selectOption({ label: "None" });
  await page.getByLabel("Interception and doomsday").selectOption({ label: "Ask the player" });
  await host.press("Apply");
  await expect(terms).toContainText(/1 day a turn, 6 hours to intercept\s*No hints/);
});

test("orders answer for a sleeper, who is shown what was done; and he pauses for a holiday", async ({
  table: host,
  page,
  visit,
}) => {
  const guest = await begin(host, visit);
  const address = guest.page.url();
  await guest.press("Settings");
  await expect(guest.page.getByRole("radio", { name: "Ask me" })).toHaveCount(0);
  await guest.choose("Always");
  await guest.page.getByLabel("Fire a doomsday at").selectOption({ label: "Host" });
  await guest.enter("Weapons in reserve", 3);
  await expectFitForFingers(guest.page);
  await guest.press("Close");
  await guest.press("Menu");
  await guest.page.getByRole("link", { name: "Your games" }).click();
  await expect(guest.page.getByRole("link", { name: /waiting for Host.*23 h left, until/ })).toBeVisible();

  await host.play("launch japan from brazil 3");
  expect(host.moves.at(-1)).toBe("blue intercept japan 1");
  await guest.page.goto(address);
  await guest.press("Read all");
  const report = guest.page.getByRole("dialog", { name: "Done for you" });
  await expect(report).toContainText(
    "Host launches 3 weapons at Japan, and a standing order answers. Guest shoots down 1 weapon.",
  );
  await expect(report.getByLabel("Fire a doomsday at")).toHaveValue("red");
  await expectAccessible(guest.page);
  await guest.press("Close");
  await guest.page.reload();

  await guest.press("Menu");
  await expect(guest.button("Read all")).toHaveCount(0);
  await expect(guest.page.getByText("Host: 1 d · Guest: 1 d")).toBeVisible();
  await guest.press("Pause the game");
  await guest.press("Pause");
  await expect(page.getByText(/Paused by Guest until/)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await host.press("Menu");
  await host.press("End the pause");
  await host.press("End it");
  await expect(page.getByRole("timer")).toContainText("23 h 59 min");
});

test("a code brings a player's games and name to a phone, and a new code shuts the laptop out", async ({
  table: host,
  visit,
}) => {
  const laptop = await begin(host, visit);
  const address = laptop.page.url();
  await goTo(laptop, "/");
  await laptop.press("Your code");
  await laptop.press("Show my code");
  const link = await fieldValue(laptop, "Its link");
  await expectFitForFingers(laptop.page);
  await expectAccessible(laptop.page);
  await laptop.page.goto(address);

  const second = await visit(link, phone);
  await expect(second.page.getByRole("dialog", { name: "Play as Guest here?" })).toContainText("has 1 game");
  expect(second.page.url()).not.toContain("code");
  await second.press("Bring them here");
  await expect(second.page.getByRole("link", { name: /Thermonuclear with Host/ })).toBeVisible();
  await expect(second.page.getByLabel("Red's name")).toHaveValue("Guest");
  const saved = second.page.waitForResponse("**/me/name");
  await second.page.getByLabel("Red's name").fill("Gus");
  await saved;

  await second.press("Your code");
  await second.press("Replace the code");
  await second.press("Replace it");
  const code = await fieldValue(second, "Your code");
  await expect(laptop.page.getByText("You are watching:")).toBeVisible();
  await laptop.page.goto(link);
  await expect(laptop.page.getByRole("alert")).toContainText("replaced");
  await laptop.press("Close");
  await laptop.page.getByRole("link", { name: "Games and record" }).click();
  await laptop.press("Your code");
  await enter(laptop, "Code from another device", code.toLowerCase());
  await laptop.press("Bring them here");
  await expect(laptop.page.getByRole("link", { name: /Thermonuclear with Host/ })).toBeVisible();
  await laptop.page.goBack();
  await expect(laptop.page.getByLabel("Red's name")).toHaveValue("Gus");
});

test("a link moves a seat and is undone, and a substitute takes one that is resigned", async ({
  table: host,
  page,
  visit,
}) => {
  const seats = aDayATurn.seats?.with(2, { seat: "green", kind: "open" });
  const invitation = await openLobby(host, { ...aDayATurn, seats });
  const guest = await takeSeat(await visit(invitation, phone), "Guest");
  const third = await takeSeat(await visit(invitation, phone), "Third");
  await host.press("Start the game");
  await host.play("launch japan from brazil 1");
  await goTo(guest, "/");
  async function linkFor(button: string, field: string) {
    await host.press("Menu");
    await host.choose("Seats");
    await host.press(button);
    const link = await fieldValue(host, field);
    await host.press("Close");
    return link;
  }
  const other = await visit(await linkFor("New device for Guest", "Link for Guest"), phone);
  await other.press("Take the seat");
  await expect(other.page.getByText("That link works in 24 hours")).toBeVisible();
  await guest.page.reload();
  await expect(guest.page.getByRole("link", { name: /open it, or a link takes your seat/ })).toBeVisible();
  await third.press("Agree");
  await expect(page.getByText("Third agrees to the link")).toBeVisible();
  await other.press("Take the seat");
  await expect(page.getByText("Guest's seat moves to a new device")).toBeVisible();
  await expect(other.page.getByText("You are watching:")).toHaveCount(0);
  await guest.page.goto(invitation);
  await guest.press("Take it back");
  await expect(other.page.getByText("You are watching:")).toBeVisible();

  await guest.press("Menu");
  await guest.press("Resign");
  await guest.page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" }).click();
  await other.page.goto(await linkFor("Substitute for Guest", "Link for the substitute"));
  await enter(other, "Your name", "Sam");
  await expect(page.getByRole("row", { name: /Sam/ })).toBeVisible();
  await page.reload();
  await expect(host.button(/^Chat and pacts: \d+ new/), "one who was away is told too").toBeVisible();
  await other.press("Menu");
  await expect(other.button("Resign")).toBeVisible();
});

test("a record and standings follow a rematch, and a guest takes a finished game off his list", async ({
  table: host,
  page,
  visit,
}) => {
  const guest = await begin(host, visit, { title: "Fridays", rules: "classic", seats: aDayATurn.seats?.slice(0, 2) });
  async function agreeToEnd() {
    await host.press("Menu");
    await host.press("Propose to end");
    await host.press("Propose it");
    await guest.press("Agree");
  }
  await agreeToEnd();
  await host.press("Rematch");
  await guest.press("Join the rematch");
  await expect(guest.button("Menu")).toBeVisible();
  const address = page.url();
  await goTo(host, "/games");
  await expect(host.button(/off my list/)).toHaveCount(2);
  await expect(host.button(/^Delete/), "only the finished one").toHaveCount(1);
  await page.goto(address);
  await agreeToEnd();
  await expect(guest.page.getByRole("table", { name: "Fridays" }).getByRole("row")).toContainText([/Played/, /2/, /2/]);

  await goTo(guest, "/games");
  await guest.button("Take Fridays off my list").first().click();
  await guest.press("Take it off");
  await expect(guest.page.getByRole("list", { name: "Finished" }).getByRole("listitem")).toHaveCount(1);
  await guest.choose("Record");
  await expect(guest.page.getByRole("table", { name: "By rule set" })).toContainText("Classic2");
  await expect(guest.page.getByRole("table", { name: "Against people" })).toContainText("Host2");
  await expectFitForFingers(guest.page);
  await expectAccessible(guest.page);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a list of a hundred games has the least time first, keeps its place, and says which game it deletes", async ({
    table,
    page,
  }) => {
    const record = position("classic", ...fortresses, "turn red combat");
    for (let i = 0; i < 100; i++) {
      const data: NewTable = {
        from: { record },
        title: `Game ${i}`,
        clock: { turnSeconds: 86_400 + (((i + 30) * 7200) % 720_000) },
      };
      await page.request.post("/api/v1/tables", { data });
    }
    await page.goto("/");
    await page.getByRole("link", { name: "All 100 games" }).click();
    const rows = page.getByRole("list", { name: "Your turn" }).getByRole("link");
    await expect(rows.first()).toContainText(/Game 70\s*Round 1: your move\s*23 h left, until/);
    await expectFitForFingers(page);

    const far = rows.filter({ hasText: "Game 42" });
    await far.click();
    await expect(table.button("Menu")).toBeVisible();
    await page.goBack();
    await expect(far).toBeInViewport();
    await page.reload();
    await expect(far).toBeInViewport();
    await table.press("Delete Game 43");
    await expect(page.getByRole("dialog", { name: "Delete “Game 43”?" })).toContainText(
      /Round 1.*Red, Blue and Green.*Opened/,
    );
    await table.press("Delete");
    await expect(rows).toHaveCount(99);
    await expect(far).toBeInViewport();
    await page.getByRole("searchbox").fill("game 99");
    await expect(rows).toHaveCount(1);
  });
});
