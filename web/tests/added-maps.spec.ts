import type { Page } from "@playwright/test";
import type { MapList } from "../src/wire.gen";
import { expect, expectAccessible, expectFitForFingers, phone, test } from "./support/fixtures";
import { playAnyway } from "./support/player";

const markup = "<img src=x onerror=alert(1)>";

/** Two rows of three squares, and an island. One neighbour is in the wrong case. */
const atoll = `[Map]
author=${markup}
image=atoll.png
[Continents]
Côte Nord=3
${markup}=2
[Territories]
Anse,45,45,Côte Nord,Baie,Dune
Baie,97,45,Côte Nord,Anse,Cote,Etang
Cote,149,45,Côte Nord,Baie,Falaise,Greve
Dune,45,97,${markup},anse,Etang
Etang,97,97,${markup},Dune,Falaise
Falaise,149,97,${markup},Cote,Etang
Greve,255,45,Côte Nord,Cote
`;

async function filesOf(page: Page, text: string) {
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 140 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.fillStyle = "navy";
    pen.fillRect(0, 0, 300, 140);
    pen.fillStyle = "white";
    for (let n = 0; n < 6; n++) pen.fillRect(20 + (n % 3) * 52, n < 3 ? 20 : 72, 50, 50);
    pen.fillRect(230, 20, 50, 50);
    return canvas.toDataURL().split(",")[1] ?? "";
  });
  return [
    { name: "atoll.map", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") },
    { name: "atoll.png", mimeType: "image/png", buffer: Buffer.from(png, "base64") },
  ];
}

const drop = async (page: Page, text: string) => dropFiles(page, await filesOf(page, text));

async function dropFiles(page: Page, dropped: { name: string; buffer: Buffer }[]): Promise<void> {
  const files = dropped.map(({ name, buffer }) => ({ name, bytes: [...buffer] }));
  const dataTransfer = await page.evaluateHandle((files) => {
    const held = new DataTransfer();
    for (const { name, bytes } of files) held.items.add(new File([new Uint8Array(bytes)], name));
    return held;
  }, files);
  // A browser repeats the event for as long as the files are held, so a page that is still starting gets one too.
  await expect(async () => {
    await page.dispatchEvent("main", "dragover", { dataTransfer });
    await expect(page.getByText("Drop a map here")).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 20_000 });
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("a map that is dropped on the page is shown with its warnings, and played on", async ({ page, table }) => {
  // People in every seat: a bot could put the player out of so small a map before his turn.
  await page.goto("/?rules=classic&seats=human,human,human");
  await drop(page, atoll.replace("Baie,Dune", "Baie,Doon"));
  await expect(page.getByRole("alert")).toHaveText('atoll.map:8: "Anse" has an unknown neighbour, "Doon".');

  await drop(page, atoll);
  const about = page.getByRole("dialog", { name: "Atoll" });
  await expect(about).toContainText(`7 territories · 2 continents · by ${markup}`);
  await expect(about.getByRole("listitem")).toHaveText([/atoll.map:11: "anse" was read as "Anse"/]);
  await expect(about.getByRole("img", { name: "The map Atoll" })).toContainText(/Côte\s*Nord/i);
  await expectAccessible(page);

  await about.getByRole("button", { name: "Play now" }).click();
  for (let seat = 0; seat < 3; seat++) await table.deploy();
  await table.settled();
  await expect(page.locator(".map")).toContainText(/Côte\s*Nord/i);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await table.press("Begin turn");
  const place = table.legal?.place;
  await playAnyway(table, `place ${place?.territories[0]} ${place?.max}`);
  const [front] = table.legal?.attacks ?? [];
  await playAnyway(table, `attack ${front?.from} ${front?.to[0]} 1`);
});

test("a map is replaced only after a question, and a dropped saved game opens its replay", async ({ page, table }) => {
  const ownMaps = async () => {
    const { maps }: MapList = await table.tap.ask("maps");
    return maps.filter(({ own }) => own).map(({ info, shapes }) => `${info.title}: ${shapes ?? 0}`);
  };
  await page.goto("/");
  await drop(page, atoll);
  await page.getByRole("button", { name: "Set up a game" }).click();
  const withoutPicture = (await filesOf(page, atoll)).slice(0, 1);
  for (const [choice, kept] of [
    ["Keep both", ["Atoll: 7", "Atoll (2): 0"]],
    ["Replace it", ["Atoll: 0", "Atoll (2): 0"]],
  ] as const) {
    await dropFiles(page, withoutPicture);
    await expect(page.getByRole("dialog", { name: "Replace your map?" })).toContainText("and no shapes");
    await page.getByRole("button", { name: choice }).click();
    await page.getByRole("button", { name: "Set up a game" }).click();
    expect(await ownMaps()).toEqual(kept);
  }

  const ring = [..."abcdef"].map((id) => `territory ${id} all infantry`).join("\n");
  const map = `map atoll\ncontinent all 1\n${ring}\nland a b c d e f\n`;
  await dropFiles(page, [{ name: "map.nrisk", buffer: Buffer.from(map) }]);
  await expect(page.getByRole("dialog", { name: "Replace your map?" })).toContainText("6 territories");
  await page.keyboard.press("Escape");
  const game = `rules classic\nplayers red blue\n${map}rest blue 1\nat a red 3\nturn red\n`;
  await dropFiles(page, [{ name: "game.nrisk", buffer: Buffer.from(`\ufeff${game}`, "utf16le") }]);
  await expect(page.getByRole("slider", { name: "Timeline" })).toBeVisible();
  await expect(page).toHaveURL(/\/replay#0$/);
  expect(await ownMaps()).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a map is added in the picker, and a guest sees it even once it is deleted", { tag: "@server" }, async ({
    page,
    browser,
  }) => {
    await page.goto("/");
    const openPicker = () => page.getByRole("button", { name: /^Map:/ }).click();
    await openPicker();
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Add a map" }).click();
    await (await choosing).setFiles(await filesOf(page, atoll.replaceAll("Greve", markup)));
    await expect(page.getByRole("img", { name: "The map Atoll" })).toContainText("<img");
    await expectFitForFingers(page);
    await page.getByRole("button", { name: "Choose it" }).click();
    await expect(page.getByRole("button", { name: "Map: Atoll" })).toBeVisible();

    const seats = [
      { seat: "red", kind: "person" },
      { seat: "blue", kind: "open" },
    ];
    const created = await page.request.post("/api/v1/tables", { data: { rules: "classic", map: "my.atoll", seats } });
    const guest = await (await browser.newContext()).newPage();
    await guest.goto(page.url());
    await guest.getByRole("button", { name: /^Map:/ }).click();
    await expect(guest.getByRole("button", { name: "The World" }).last()).toContainText("42 territories");
    await expect(guest.getByText("Atoll")).toHaveCount(0);

    await openPicker();
    await page.getByRole("button", { name: "About Atoll" }).click();
    await page.getByRole("button", { name: "Delete" }).click();
    await page.getByRole("button", { name: "Delete it" }).click();
    await expect(page.getByText("Atoll")).toHaveCount(0);

    await guest.goto(new URL(`/t/${(await created.json()).key}`, page.url()).href);
    await expect(guest.locator(".map-card")).toContainText("Atoll");
    await expect(guest.locator(".map-card path")).toHaveCount(2);
    await guest.context().close();
  });
});

test("a lobby's list of maps takes dropped files", { tag: "@server" }, async ({ page, table }) => {
  await page.goto("/?rules=classic&seats=human,bot,bot");
  await table.press("Invite friends");
  await table.press(/lobby/i);
  await table.press("Change the map");
  await table.button(/^The Arctic/i).waitFor();
  await drop(page, atoll);
  await table.press("Choose it");
  await expect(page.getByRole("region", { name: "Map" })).toContainText("7 territories");
});
