import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures";

test("the client, but for the screens that are fetched later, is at most 300 KB compressed", () => {
  const dist = new URL("../../internal/server/dist/", import.meta.url);
  const read = (name: string) => readFileSync(new URL(name, dist));
  const needed = new Set(readdirSync(dist).filter((name) => !name.startsWith("part-")));
  for (const name of needed) {
    for (const [, part = ""] of String(read(name)).matchAll(/(?:from|import)"\.\/(part-\w+\.js)"/g)) needed.add(part);
  }
  expect([...needed].reduce((sum, name) => sum + gzipSync(read(name)).length, 0)).toBeLessThanOrEqual(300_000);
});

test("a first visit loads at most 300 KB, compressed, and a second loads no file again", async ({ page, server }) => {
  const visit = async () => {
    await page.goto(server.url);
    await page.getByRole("button", { name: "Play now" }).waitFor();
    await page.evaluate(() => document.fonts.ready);
    return page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => entry instanceof PerformanceResourceTiming)
        .map(({ name, transferSize, decodedBodySize }) => ({ name, transferSize, decodedBodySize })),
    );
  };
  const first = await visit();
  expect(first.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThanOrEqual(300_000);
  const script = first.find(({ name }) => name.includes("app.js"));
  expect(script?.transferSize).toBeLessThan((script?.decodedBodySize ?? 0) / 2);
  const headersOnly = 500;
  expect(
    (await visit()).filter(({ name, transferSize }) => !name.includes("/api/") && transferSize > headersOnly),
  ).toEqual([]);
});
