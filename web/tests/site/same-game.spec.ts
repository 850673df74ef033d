import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Legal, NewTable, Stats } from "../../src/wire.gen";
import { Table } from "../support/table";
import { expect, test } from "./support";

const game: NewTable = {
  rules: "armageddon",
  options: { moratorium: "1", "round-limit": "4" },
  keepOrder: true,
  seats: (["red", "blue", "green"] as const).map((seat) => ({ seat, kind: "person" })),
};

/** A move that keeps the dice and the cards busy. */
function moveFor({ trades, mustTrade, place, occupy, attacks }: Legal): string {
  const attack = attacks?.find(({ dice }) => dice === 3);
  if (occupy) return `occupy ${occupy.max}`;
  if (trades?.[0] && mustTrade) return `trade ${trades[0].cards.join(" ")}`;
  if (place) return `place ${place.territories.at(-1)} ${place.max}`;
  return attack ? `blitz ${attack.from} ${attack.to[0]}` : "end";
}

async function recordOf(page: Page): Promise<string> {
  const downloaded = page.waitForEvent("download");
  await page.locator("main.end a[download]").click();
  return readFileSync(await (await downloaded).path(), "utf8");
}

test("a seed and the same moves give the same record in the worker and on the server", async ({
  table,
  page,
  browser,
  server,
}) => {
  const context = await browser.newContext({ baseURL: server.url });
  const remote = await Table.at(await context.newPage());
  const moves: string[] = [];
  await remote.create(game);
  const start = remote.position;
  while (remote.legal && !remote.finished) {
    const { position, legal } = remote;
    moves.push(`${legal.seat} ${moveFor(legal)}`);
    await remote.send(moves.slice(-1));
    await expect.poll(() => remote.position, { intervals: [5], message: moves.at(-1) }).toBeGreaterThan(position);
  }
  const onServer = await recordOf(remote.page);
  const { chances } = await remote.tap.ask<Stats>("stats", remote.key);
  await context.close();

  // Nobody may choose a seed, so the worker's source of chance is made to spell this one. Go draws a byte for each letter.
  await page.goto("/");
  await page.waitForFunction(() => window.tapped.engine);
  await page.workers()[0]?.evaluate(
    (seed) => {
      const letters = [...seed].map((letter) => "abcdefghijklmnopqrstuvwxyz234567".indexOf(letter));
      let drawn = 0;
      const spell = (bytes: Uint8Array) => bytes.set(bytes.map(() => letters[drawn++ % letters.length] ?? 0));
      Object.assign(crypto, { getRandomValues: spell });
    },
    /^seed (\w+)/m.exec(onServer)?.[1] ?? "",
  );
  await table.create(game);
  expect(table.position).toBe(start);
  await table.send(moves);
  expect(await recordOf(page)).toBe(onServer);
  expect(onServer.match(/^dice /gm)?.length).toBeGreaterThan(10);
  // These come from the network, whose products each platform works out with a kernel of its own.
  expect((await table.tap.ask<Stats>("stats", table.key)).chances).toEqual(chances);
  expect(chances?.length).toBeGreaterThan(10);
});
