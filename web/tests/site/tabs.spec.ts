import { armiesOf, build, expect, reload, standOff, test } from "./support";

test("two tabs play one game, and the second goes on when the first closes", async ({ openTab }) => {
  const first = await openTab("/");
  await first.open(standOff);
  const second = await openTab(first.page.url());
  await second.settled();
  expect(second.page.workers()).toEqual([]);

  const armies = await build(second);
  await expect.poll(() => armiesOf(first)).toBe(armies);
  await first.settled();
  await first.play("end");
  await expect.poll(() => second.position).toBe(first.position);

  second.forget();
  await first.page.close();
  await second.settled();
  const more = await build(second);
  expect(more).toBeGreaterThan(armies);
  await reload(second);
  expect(armiesOf(second)).toBe(more);
});

test("a tab that is frozen loses the engine, and catches up when it wakes", async ({ table, page, openTab }) => {
  await table.open(standOff);
  const second = await openTab(page.url());
  await second.settled();
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  second.forget();
  await session.send("Debugger.pause");
  await second.settled();
  const armies = await build(second);

  await session.send("Debugger.resume");
  await expect.poll(() => armiesOf(table)).toBe(armies);
  await expect.poll(() => page.workers()).toEqual([]);
  await table.settled();
  await table.play("end");
  await expect.poll(() => second.position).toBe(table.position);
});

test("a tab that has missed the word of a take-over catches up by itself", async ({ table, page, openTab }) => {
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", {
      set(hear) {
        this.addEventListener("message", (event: MessageEvent) => sessionStorage.getItem("deaf") || hear(event));
      },
    });
  });
  await table.open(standOff);
  await page.evaluate(() => sessionStorage.setItem("deaf", "for now"));
  const second = await openTab(page.url());
  await second.settled();
  const armies = await build(second);

  await page.evaluate(() => sessionStorage.removeItem("deaf"));
  await expect(table.place("brazil")).toContainText(`${armies} armies`);
});

test("even tabs that cannot hear each other do not fork a game", async ({ table, page, context, openTab }) => {
  await table.open(standOff);
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const second = await openTab(page.url());
  await second.settled();
  const armies = await build(second);

  await table.send([`red place brazil 1`]);
  await expect.poll(() => armiesOf(table)).toBe(armies);
  await reload(table);
  expect([table.position, armiesOf(table)]).toEqual([second.position, armies]);
});

test("closing the tab while bots play loses nothing that was shown", async ({ openTab }) => {
  const first = await openTab("/");
  const bots = (["blue", "green", "yellow", "purple"] as const).map(
    (seat) => ({ seat, kind: "bot", bot: "general" }) as const,
  );
  await first.create({ rules: "armageddon", keepOrder: true, seats: [{ seat: "red", kind: "person" }, ...bots] });
  const { territories = [], max } = first.legal?.place ?? {};
  const [link, before] = [first.page.url(), first.position];
  await first.send([`red place ${territories[0]} ${max}`, "red end"]);
  await expect.poll(() => first.position, { intervals: [1] }).toBeGreaterThan(before + 2);
  await first.page.close();

  const again = await openTab(link);
  await again.settled();
  // A page that connects is sent the moves since its player's last one.
  const shown = first.moves.slice(first.moves.lastIndexOf("red end") + 1);
  expect(shown).not.toEqual([]);
  expect(again.moves.join()).toContain(shown.join());
});

test("Back and Forward go between the home page and a game", async ({ table, page }) => {
  await page.goto("/");
  await table.press("Play now");
  await table.settled();
  await page.goBack();
  await expect(page.getByRole("region", { name: "Your games" })).toBeVisible();
  await page.goForward();
  await expect(table.bar).toBeVisible();
});
