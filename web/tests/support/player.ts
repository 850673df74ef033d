import { expect } from "@playwright/test";
import type { Legal, View } from "../../src/wire.gen";
import { perform } from "./perform";
import type { Table } from "./table";

/** The moves of a plain player who tries each kind of move that he has not made yet. */
function choose(legal: Legal, view: View, made: Set<string>, wanted: string[]): string[] {
  const armies = (id: string) => view.territories[id]?.armies ?? 0;
  const strongest = (ids: string[]) => ids.toSorted((a, b) => armies(b) - armies(a))[0];
  const weakest = (ids: string[]) => ids.toSorted((a, b) => armies(a) - armies(b))[0];
  const foreign = (ids: string[] = []) => ids.filter((id) => view.territories[id]?.owner !== legal.seat);
  const isNew = (kind: string) => wanted.includes(kind) && !made.has(kind);

  if (legal.capital) return [`capital ${strongest(legal.capital)}`];
  if (legal.intercept) return [`intercept ${Object.keys(legal.intercept.sites)[0]} 1`];
  if (legal.occupy) return [`occupy ${legal.occupy.max}`];
  if (legal.trades && (legal.mustTrade || isNew("trade"))) return ["trade"];
  const [card] = foreign(legal.nuke);
  if (card && isNew("nuke") && view.status.round > 2) return [`nuke ${card}`];
  if (legal.place) {
    const { territories, max } = legal.place;
    const base = strongest(territories);
    const arms = legal.arm && max > 1 && (isNew("launch") || isNew("intercept"));
    return arms ? [`arm ${base} 1`, `place ${base} ${max - 1}`] : [`place ${base} ${max}`];
  }
  const targets = foreign(legal.launch?.targets);
  if (targets.length > 0 && (isNew("launch") || legal.step === "doomsday")) {
    return [`launch ${strongest(targets)} from ${Object.keys(legal.launch?.sites ?? {})[0]} 1`];
  }
  const fronts = (legal.attacks ?? []).map(({ from, to, dice }) => ({ from, dice, to: weakest(to) ?? "" }));
  const [front] = fronts
    .filter(({ from, to }) => armies(from) > armies(to) + 1)
    .sort((a, b) => armies(a.to) - armies(b.to));
  if (front && isNew("attack")) return [`attack ${front.from} ${front.to} ${Math.min(2, front.dice)}`];
  if (front && !view.status.cardEarned && wanted.some(isNew)) return [`blitz ${front.from} ${front.to}`];
  const route = legal.moves?.find(({ armies }) => armies > 0);
  return route && isNew("move") ? [`move ${route.from} ${route.to[0]} 1`] : ["end"];
}

async function agree(table: Table, name: string): Promise<boolean> {
  const offered = await table.button(name).isVisible();
  if (offered) await table.press(name);
  return offered;
}

/** Makes moves, going ahead if the screen doubts them, and checks that the server got those and no others. */
export async function playAnyway(table: Table, ...moves: string[]): Promise<void> {
  const [before, madeBefore, seat] = [table.position, table.moves.length, table.legal?.seat];
  await perform(table, moves);
  const isMade = async () => table.position > before || agree(table, "Do it anyway");
  await expect.poll(isMade, { intervals: [5, 20, 50] }).toBe(true);
  await table.settled(before);
  // A trade leaves its cards to the screen, a blitz its keep, and a draft its order.
  const made = table.moves
    .slice(madeBefore, madeBefore + moves.length)
    .map((move) => move.replace(/(?<=trade) .*| keep [01]$/, ""));
  expect(made.sort()).toEqual(moves.map((move) => `${seat} ${move}`).sort());
}

/** Plays until the game ends, adding each kind of move to `made`. Once he has made all that are wanted he only builds. */
export async function playToTheEnd(table: Table, wanted: string[], made = new Set<string>()): Promise<Set<string>> {
  await table.settled();
  while (!table.finished && table.legal && table.view) {
    const moves = choose(table.legal, table.view, made, wanted);
    await playAnyway(table, ...moves);
    if (await agree(table, "Stop and rank")) await expect.poll(() => table.finished).toBe(true);
    for (const move of moves) made.add(move.split(" ")[0] ?? "");
  }
  return made;
}

/** Plays a game between several browsers to its end. Each only builds. */
export async function playTogether(tables: Table[]): Promise<void> {
  const next = () => tables.find(({ legal, finished }) => legal && !finished);
  for (;;) {
    await expect
      .poll(() => Boolean(next()) || tables.every(({ finished }) => finished), { intervals: [20] })
      .toBe(true);
    const table = next();
    if (!table?.legal || !table.view) return;
    const before = table.position;
    await table.settled();
    await perform(table, choose(table.legal, table.view, new Set(), []));
    await expect
      .poll(async () => table.position > before || agree(table, "Do it anyway"), { intervals: [20] })
      .toBe(true);
    await expect.poll(() => table.position, { intervals: [20] }).toBeGreaterThan(before);
  }
}
