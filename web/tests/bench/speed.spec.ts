// The site's speed. It prints figures and judges none: docs/site.md has them, with their targets.
import { type Browser, expect, test } from "@playwright/test";
import type { NewTable, Seat } from "../../src/wire.gen";
import { Host } from "../support/host";
import { provinces } from "../support/provinces";
import { putOnSite } from "../support/site";
import { Table } from "../support/table";
import { withSlowedChromium } from "./slowed";

const slowdown = Number(process.env.SLOWDOWN ?? 4);
const bitsPerSecond = 10_000_000;
const runs = Number(process.env.RUNS ?? 5);

const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
const spread = (ms: number[]) =>
  `median ${quantile(ms, 0.5).toFixed(0)} ms, 95th percentile ${quantile(ms, 0.95).toFixed(0)}, most ${quantile(ms, 1).toFixed(0)}`;

/** The milliseconds of processor time that the browser's living processes have used. Other work on the machine hardly changes it. */
async function processorTime(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

function bench(name: string, measure: (browser: Browser, host: Host) => Promise<void>): void {
  test(name, async () => {
    const host = await new Host(bitsPerSecond).start();
    await withSlowedChromium(slowdown, (browser) => measure(browser, host)).finally(() => host.stop());
  });
}

const onPhone = { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" } as const;

/** Runs in the page. It plays as soon as it can, and logs the milliseconds to the home page and to the showing of its first move. */
async function hurry(): Promise<void> {
  const found = async <T>(find: () => T | null | undefined | false): Promise<T> => {
    for (let it = find(); ; it = find()) {
      if (it) return it;
      await new Promise((next) => setTimeout(next, 10));
    }
  };
  const click = (element: Element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const button = (name: string) =>
    found(() => [...document.querySelectorAll("button:enabled")].find((each) => each.textContent?.startsWith(name)));
  const position = () => document.querySelector<HTMLElement>("[data-position]")?.dataset.position;
  const play = await button("Play now");
  const home = performance.now();
  click(play);
  click(await button("Deploy"));
  await found(() => document.querySelector(".play-action-yours [data-step=build]"));
  const [turn, before] = [performance.now(), position()];
  click(await found(() => document.querySelector("[data-place][data-role]")));
  click(await button("All here"));
  click(await button("Confirm"));
  await found(() => position() !== before);
  console.log(`hurried ${JSON.stringify([home, turn, performance.now()])}`);
}

bench("from a visit to the first move", async (browser, host) => {
  const times = { first: [] as number[][], later: [] as number[][] };
  for (let run = 0; run < runs; run++) {
    const context = await browser.newContext(onPhone);
    await context.addInitScript(() => localStorage.setItem("nukerisk.speed", '"instant"'));
    await context.addInitScript(hurry);
    for (const visit of Object.values(times)) {
      const page = await context.newPage();
      const logged = page.waitForEvent("console", {
        predicate: (line) => line.text().startsWith("hurried"),
        timeout: 0,
      });
      const before = await processorTime(browser);
      await page.goto(host.url);
      const ms: number[] = JSON.parse((await logged).text().slice("hurried".length));
      visit.push([...ms, (await processorTime(browser)) - before]);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.close();
    }
    await context.close();
  }
  const engine = host.sent.findIndex(({ name }) => name.startsWith("engine"));
  console.log(`before the engine: ${host.sent.slice(0, engine).reduce((sum, { bytes }) => sum + bytes, 0)} bytes`);
  console.log(`the engine: ${host.sent[engine]?.bytes} bytes`);
  for (const [name, visits] of Object.entries(times)) {
    for (const [i, what] of [
      "the home page",
      "the player's turn",
      "his first move, shown",
      "processor time",
    ].entries()) {
      console.log(`${name} visit, ${what}: ${spread(visits.map((ms) => ms[i] ?? Number.NaN))}`);
    }
  }
});

const against = (...bots: Seat[]): NewTable["seats"] => [
  { seat: "red", kind: "person" },
  ...bots.map((seat) => ({ seat, kind: "bot", bot: "general" }) as const),
];

const turnsOfBots = (table: Table) => table.moves.filter((move) => /^(?!red)\w+ (end|move)\b/.test(move)).length;

/** Red only builds, until the bots have had so many turns. Returns the time that they took. */
async function letBotsPlay(table: Table, turns: number): Promise<number> {
  const isDone = () => table.finished || turnsOfBots(table) >= turns;
  let [ms, after] = [0, -1];
  for (;;) {
    const began = performance.now();
    await expect.poll(() => isDone() || Boolean(table.position > after && table.legal), { intervals: [5] }).toBe(true);
    ms += performance.now() - began;
    if (isDone()) return ms;
    const place = table.legal?.place;
    after = table.position;
    await table.send([place ? `red place ${place.territories[0]} ${place.max}` : "red end"]);
  }
}

async function sitDown(browser: Browser, host: Host, game: NewTable): Promise<Table> {
  const table = await Table.at(putOnSite(await browser.newPage(onPhone), host.url));
  await table.create(game);
  await table.page.waitForFunction(() => navigator.serviceWorker.controller);
  return table;
}

const world: NewTable = { rules: "armageddon", keepOrder: true, seats: against("blue", "green", "yellow") };

const veterans = (["green", "yellow"] as const).map((seat) => ({ seat, kind: "bot", bot: "veteran" }) as const);
const mixed: NewTable = { ...world, seats: [...against("blue"), ...veterans] };

for (const [rivals, game] of Object.entries({ "three generals": world, "a general and two veterans": mixed })) {
  bench(`a bot's turn on the world, among ${rivals}`, async (browser, host) => {
    let [ms, used, turns] = [0, 0, 0];
    for (let run = 0; run < runs; run++) {
      const table = await sitDown(browser, host, game);
      const before = await processorTime(browser);
      ms += await letBotsPlay(table, 30);
      used += (await processorTime(browser)) - before;
      turns += turnsOfBots(table);
      await table.page.close();
    }
    console.log(`a mean of ${(ms / turns).toFixed(0)} ms in ${turns} turns, with saving and showing`);
    console.log(`processor time: ${(used / turns).toFixed(0)} ms a turn`);
  });
}

/** Runs in the page. Until it is stopped, it notes the time between frames, and how long the engine takes to answer. */
function watchLag() {
  const lag = { frames: [] as number[], answers: [] as number[] };
  let [drawn, asked] = [performance.now(), 0];
  const frame = () => {
    lag.frames.push(performance.now() - drawn);
    drawn = performance.now();
    requestAnimationFrame(frame);
  };
  const ask = () => {
    asked = performance.now();
    window.tapped.engine?.postMessage({ id: "lag", call: { operation: "tables" } });
  };
  window.tapped.engine?.addEventListener("message", ({ data }) => {
    if (data.id !== "lag") return;
    lag.answers.push(performance.now() - asked);
    setTimeout(ask, 100);
  });
  requestAnimationFrame(frame);
  ask();
  return lag;
}

const dealt = Array.from({ length: 255 }, (_, i) => `at t${i} ${["red", "blue", "green"][i % 3]} 3`);

for (const [map, game] of Object.entries<NewTable>({
  "the world": world,
  "the largest built-in map": { ...world, map: "world-large" },
  "255 territories": { from: { record: provinces(...dealt, "turn red") }, seats: against("blue", "green") },
})) {
  bench(`while generals think, on ${map}`, async (browser, host) => {
    const table = await sitDown(browser, host, game);
    const watched = await table.page.evaluateHandle(watchLag);
    await letBotsPlay(table, 12);
    const { frames, answers } = await watched.jsonValue();
    console.log(`between frames: ${spread(frames)}\nthe engine's answer: ${spread(answers)}`);
  });
}
