import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { position } from "./support/positions";
import { Table } from "./support/table";

const africa = ["north-africa", "egypt", "east-africa"];
const classic = (...lines: string[]) => position("classic", "at japan blue 200", ...lines, "turn red combat");
const verbs = ({ moves }: Table) => moves.map((move) => move.replace(/^red | (keep )?\d+$/g, ""));

async function draw(table: Table, places: string[]) {
  for (const place of places) {
    await table.pick(place);
    await expect(table.place(place)).toHaveAttribute("data-role", "target");
  }
}

for (const input of ["mouse", "touch", "keyboard"] as const) {
  test.describe(input, () => {
    if (input === "touch") test.use(phone);
    test("three territories are taken with three picks and one press", async ({ page }) => {
      const table = await Table.at(page, input);
      await table.open(classic("at brazil red 60"));
      await draw(table, africa);
      await expect(table.bar).toContainText(">99.9% to reach East Africa");
      await (input === "touch" ? expectFitForFingers(page) : expectAccessible(page));
      await table.press("Blitz the line");
      await expect(table.button(/^Move in/)).toBeVisible();
      expect(verbs(table)).toEqual([
        "blitz brazil north-africa",
        "occupy",
        "blitz north-africa egypt",
        "occupy",
        "blitz egypt east-africa",
      ]);
      expect(table.view?.territories["north-africa"]?.armies).toBe(1);
    });
  });
}

test("a line shows each exact chance, and goes only where attacks can", async ({ table, page }) => {
  await table.open(classic("at brazil red 3"));
  await table.pick("peru");
  await table.press("Line");
  await table.pick("venezuela");
  await expect(page.locator(".line-label")).toHaveText(["75.4%", "24.1%"]);
  await table.pick("japan");
  await expect(table.bar).toContainText("The line cannot go from Venezuela to Japan.");
  await table.pick("venezuela");
  await expect(page.locator(".line-label")).toHaveText(["75.4%"]);
  await page.keyboard.press("Escape");
  await expect(table.bar).toContainText("75.4% to conquer");
  expect(table.moves).toEqual([]);
});

test("a line keeps armies at home, and stops at a failure", async ({ table }) => {
  await table.open(classic("at brazil red 60", "at egypt green 900"));
  await draw(table, africa);
  await table.enter("Armies to keep", 20);
  await table.press("Blitz the line");
  await expect(table.bar).toContainText("The line stopped short of Egypt.");
  expect(verbs(table)).toEqual(["blitz brazil north-africa", "occupy", "blitz north-africa egypt"]);
  expect(table.view?.territories.brazil?.armies).toBe(20);
});

test("a line stops at a triple", async ({ table }) => {
  // A table shuffles the deck. With their cards in a hand, the triple cannot hit the line's own territories.
  const held = `hand green brazil ${africa.join(" ")}`;
  await table.open(position("fallout", "at brazil red 1900", "at north-africa blue 900", held, "turn red combat"));
  await draw(table, africa);
  await expect(table.bar).toContainText("<0.1% with no triple");
  await table.press("Blitz the line");
  await expect(table.bar).toContainText("A triple has stopped the line.");
  expect(verbs(table)).toEqual(["blitz brazil north-africa"]);
});

test("a line stops where the player says, and one press takes it up again", { tag: "@server" }, async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.open(classic("at brazil red 60"));
  await draw(table, africa);
  await expect(table.button("Blitz the line")).toBeEnabled();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.press("Blitz the line");
  await expect.poll(() => page.clock.runFor(50).then(() => table.moves.length)).toBe(1);
  await table.press("Stop here");
  await page.clock.resume();
  await table.press(/^Move in/);
  await expect(table.bar).toContainText("North Africa → Egypt");
  await table.press("Blitz the line");
  await expect(table.bar).toContainText("East Africa is yours");
});

test("a line waits for the trade that an elimination forces", async ({ table }) => {
  const hands = ["hand red alaska alberta ural", "hand blue siam china india"];
  await table.open(position("classic", "at brazil red 60", "at north-africa blue 1", ...hands, "turn red combat"));
  await draw(table, africa);
  await table.press("Blitz the line");
  await table.press(/^Trade \+/);
  await table.pick("north-africa");
  await table.press("All here");
  await table.press("Confirm");
  await expect(table.bar).toContainText("The line stopped for your trade.");
  await table.press("Blitz the line");
  await expect(table.bar).toContainText("East Africa is yours");
});

test("a line stops where the fog began", async ({ table, page }) => {
  await table.open(position("classic fog=on", "at brazil red 60", "at egypt blue 900", "turn red combat"));
  await draw(table, africa);
  await expect(page.locator(".line-label")).toHaveText([">99.9%", "?", "?"]);
  await table.press("Blitz the line");
  await table.press(/^Move in/);
  await expect(page.locator(".line-label").first()).toHaveText("<0.1%");
  expect(verbs(table)).toEqual(["blitz brazil north-africa", "occupy"]);
});

test("on a shared device a line asks before it breaks a pact, and is not left for the next holder", {
  tag: "@server",
}, async ({ table, page }) => {
  await table.open(classic("at brazil red 60", "at egypt blue 1"), ["red", "blue"]);
  await page.evaluate(async () => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/tables/${location.pathname.split("/")[2]}/socket`);
    socket.onopen = () => socket.send('{"id": 1, "propose": {"kind": "alliance", "from": "red", "to": "blue"}}');
    await new Promise((agreed) => {
      socket.onmessage = ({ data }) => {
        const { update, reply } = JSON.parse(data);
        const [pact] = update?.pacts ?? [];
        if (reply?.id === 2) agreed(undefined);
        if (pact) socket.send(JSON.stringify({ id: 2, answer: { id: pact.id, seat: "blue", accept: true } }));
      };
    });
    socket.close();
  });
  await table.press(/^(Begin turn|Go on)$/);
  await draw(table, africa);
  await expect(table.bar).toContainText("Egypt: This breaks your pact with Blue");
  await table.press("Blitz the line");
  await table.press("Go back");
  await expect(table.bar).toContainText("North Africa → Egypt");
  expect(verbs(table)).toEqual(["blitz brazil north-africa", "occupy"]);
  await table.send(["red end"]);
  await table.press("Begin turn");
  await expect(page.locator(".line-label")).toHaveCount(0);
});

test("a line ends with the clock", { tag: "@server" }, async ({ table, page }) => {
  const seats = [
    { seat: "red", kind: "person" },
    { seat: "blue", kind: "person" },
    { seat: "green", kind: "bot", bot: "recruit" },
  ] as const;
  await table.create({ from: { record: classic("at brazil red 60") }, seats: [...seats], clock: { turnSeconds: 15 } });
  await table.press(/^(Begin turn|Go on)$/);
  await draw(table, africa);
  await expect(page.locator(".line-label")).toHaveCount(3);
  await expect.poll(() => table.view?.status.mover, { timeout: 40_000 }).toBe("blue");
  await expect(page.locator(".line-label")).toHaveCount(0);
});
