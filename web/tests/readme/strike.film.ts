// Films the README's animation, frame by frame, for `make animation`.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Film } from "../support/film";
import { expect, test } from "../support/fixtures";
import { beforeTheStrike } from "../support/strike";

const folder = fileURLToPath(new URL("../../../bin/frames", import.meta.url));

test("a strike is planned and fired", async ({ table, page }) => {
  rmSync(folder, { recursive: true, force: true });
  let taken = 0;
  const still = (ms: number) => page.screenshot({ path: `${folder}/${String(taken++).padStart(3, "0")}-${ms}.png` });
  await page.addInitScript(() => localStorage.setItem("nukerisk.speed", '"normal"'));
  const film = await Film.of(page);
  await table.open(beforeTheStrike);
  await table.press("Launch");
  await table.press(/^All of Blue/);
  await expect(table.bar).toContainText(/\d+ of \d+ assigned/);
  await page.waitForTimeout(500);
  await film.freeze();
  await still(1600);
  await table.press(/^Fire \d+$/);
  await page.mouse.move(0, 0);

  // A cutscene changes every pixel as it fades, which the file has no room for, so each is one frame.
  const cutscene = async (kind: string) => {
    await film.advanceUntil(page.locator(`[data-cutscene=${kind}]`));
    await film.advance(1400);
    await still(1300);
  };
  await cutscene("first-strike");
  await film.advance(750);
  for (let ms = 0; ms < 4200; ms += 70) {
    await still(70);
    await film.advance(70);
  }
  await still(900);
  await cutscene("elimination");
});
