import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { provinces } from "./support/provinces";
import { openFile } from "./support/saved";

const vastGame = () => provinces("rest blue 1", "at t0 green 1", "at t200 red 9", "turn red combat");

test("a map is fetched only once it is wanted, and is then in the lobby and the game", { tag: "@server" }, async ({
  table,
  page,
}) => {
  const fetched: string[] = [];
  page.on(
    "request",
    (request) => void fetched.push(...(/\/api\/v1\/(.*maps?\b.*)/.exec(request.url())?.slice(1) ?? [])),
  );
  await page.goto("/");
  await table.press(/^Map: The World/);
  await expect(page.getByRole("dialog").getByRole("button", { name: /\d+ territories.* By / })).toHaveCount(6);
  expect(fetched).toEqual(["maps"]);
  await expectAccessible(page);
  await table.press(/^Europe 46 territories/i);
  await table.press("Invite friends");
  await table.press(/lobby/i);
  await expect(page.getByRole("region", { name: "Map" })).toContainText("Europe46 territories");
  await table.press("Start the game");
  await table.settled();
  await expect(page.locator("[data-place]")).toHaveCount(46);
  await expect(table.place("western-balkans")).toContainText("Western Balkans:");
  expect(fetched).toEqual(["maps", "maps/europe"]);
});

test("on 255 territories names give way, and a territory is found by typing", async ({ table, page }) => {
  await table.open(vastGame());
  await expect(page.locator(".one-way")).toHaveCount(1);
  const shownNames = () =>
    page
      .locator(".piece-name")
      .evaluateAll((names) => names.filter((name) => name.getBoundingClientRect().width).length);
  await page.mouse.move(600, 400);
  await page.mouse.wheel(0, 5000);
  await expect.poll(shownNames).toBeLessThan(128);

  await page.keyboard.press("/");
  await page.keyboard.type("sao t");
  await expect(page.getByRole("option")).toHaveText(["São Tomé"]);
  await page.keyboard.press("Enter");
  await expect(table.place("t200")).toBeFocused();
  await expect(table.place("t200")).toBeInViewport();
  await expect.poll(shownNames).toBe(255);
  await expect(page.locator(".map-stage > svg:last-child")).toHaveText("São Tomé");
  await table.play("attack t200 t201 3");
  expect(table.moves.at(-1)).toBe("red attack t200 t201 3");
});

test("on the large world no badge or other count hides a count of weapons", async ({ table, page }) => {
  const onLargeWorld = (...lines: string[]) =>
    table.open(["rules thermonuclear", "players red blue green", "map world-large", ...lines, "turn red"].join("\n"));
  await onLargeWorld("rest red 1", "at japan blue 1", "at peru green 1");
  const forces = Object.keys(table.view?.territories ?? {}).map(
    (id, i) => `at ${id} ${["red", "blue", "green"][i % 3]} 12 weapons 12`,
  );
  expect(forces.length).toBeGreaterThan(100);
  await onLargeWorld(...forces);
  await page.mouse.move(600, 400);
  await page.mouse.wheel(0, 5000);
  await expect(page.locator(".piece-tab")).toHaveCount(forces.length);
  const hidden = await page.locator(".piece:has(.piece-tab)").evaluateAll((pieces) => {
    const boxes = (piece: Element, parts: string) =>
      [...piece.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
    return pieces.filter((piece) => {
      const [count, tab] = [boxes(piece, ".piece-tab text")[0], boxes(piece, ".piece-tab rect")[0]];
      if (!count || !tab) return true;
      // The digits fill the middle half of their tab's height.
      const [top, bottom] = [tab.top + tab.height / 4, tab.bottom - tab.height / 4];
      return pieces
        .flatMap((other) => (other === piece ? [] : boxes(other, ".piece-badge path, .piece-tab rect")))
        .some((box) => box.left < count.right && box.right > count.left && box.top < bottom && box.bottom > top);
    }).length;
  });
  expect(hidden).toBe(0);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the small map is seen whole, and is played to its end screen and its replay", async ({ table, page }) => {
    const lastStand = `rules classic
      players red blue green
      map caribbean
      rest red 1
      at havana red 200
      at yucatan blue 1
      at honduras green 1
      hand red jamaica
      turn red combat`;
    await table.open(lastStand);
    for (const id of ["texas", "puerto-rico", "colombia"]) await expect(table.place(id)).toBeInViewport({ ratio: 1 });
    await table.press(/^1 card/);
    await expect(page.getByRole("dialog").locator(".card")).toContainText("Jamaica");
    await table.press("Close");
    await table.play("blitz havana yucatan");
    await table.play("occupy 3");
    await table.play("blitz havana honduras");
    await expect(page.locator("main.end .end-map .soil")).toHaveCount(20);
    await page.goto(`${page.url()}/replay`);
    await expect(page.locator(".replay .piece-name", { hasText: "Yucatán" })).toBeVisible();
  });

  test("the picker fits fingers, and a saved game brings its own map", async ({ table, page }) => {
    await page.goto("/");
    await table.press(/^Map:/);
    await table.button(/^The Arctic/i).waitFor();
    await expectFitForFingers(page);
    await table.press("Close");
    await openFile(page, vastGame());
    await table.press("Find a territory");
    await page.getByRole("combobox").fill("the 254");
    await page.getByRole("option").tap();
    await expect(page.locator(".piece-name", { hasText: "254" })).toBeInViewport();
  });
});
