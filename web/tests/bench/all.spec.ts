// Times every feature through each way that it is reached, and prints the worst gaps. It judges none: docs/speed.md has them.
import { execFileSync } from "node:child_process";
import { test } from "@playwright/test";
import { findChromium } from "../support/chromium";
import { Host } from "../support/host";
import { binary, Server } from "../support/server";
import { tapEngine } from "../support/tap";
import { type Feature, features } from "./features";
import { type Input, makeInputs } from "./inputs";
import { Way } from "./ways";

const runs = Number(process.env.RUNS ?? 3);
const seed = process.env.SEED ?? String(Date.now());
const chosen = features.filter(({ name }) => name.includes(process.env.FEATURE ?? ""));
const gapsShown = 10;

test.use({ launchOptions: { executablePath: findChromium() }, reducedMotion: "reduce" });

type Timer = (feature: Feature, input: Input) => Promise<number | undefined>;

const byCommand: Timer = async ({ command }, input) => {
  if (!command) return undefined;
  const began = performance.now();
  execFileSync(binary(), command(input), { stdio: ["ignore", "ignore", "pipe"] });
  return performance.now() - began;
};

const through =
  (way: Way): Timer =>
  async ({ prepare, run }, input) => {
    if (!run) return undefined;
    await prepare?.(way, input);
    way.ms = 0;
    await run(way, input);
    return way.ms;
  };

/** The median of some runs, or of one that was long enough to trust. */
async function time(timer: Timer, feature: Feature, input: Input): Promise<number | undefined> {
  const [times, long] = [[] as number[], 3000];
  while (times.length < runs && !times.some((ms) => ms > long)) {
    const ms = await timer(feature, input);
    if (ms === undefined) return undefined;
    times.push(ms);
  }
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

test("every feature", async ({ browser }, { outputDir }) => {
  const inputs = makeInputs(outputDir, seed);
  const [server, host] = [new Server(), await new Host().start()];
  await server.start();
  try {
    const [onServer, onSite] = [await browser.newPage(), await browser.newPage()];
    await tapEngine(onSite, () => {});
    await Promise.all([onServer.goto(server.url), onSite.goto(host.url)]);
    await onSite.waitForFunction(() => window.tapped.engine && navigator.serviceWorker.controller);
    const ways = {
      command: byCommand,
      API: through(await Way.through(onServer)),
      worker: through(await Way.through(onSite)),
    };

    console.log(`Milliseconds on the small input and on the large one, with SEED=${seed}\n`);
    console.log(`| feature | ${Object.keys(ways).join(" | ")} |\n|---|--:|--:|--:|`);
    const gaps: { what: string; gap: number }[] = [];
    for (const feature of chosen) {
      const cells = [];
      for (const [way, timer] of Object.entries(ways)) {
        const allowed = (way === "worker" && feature.inWorker) || feature.allowed;
        const both = [];
        for (const input of inputs) {
          const ms = await time(timer, feature, input);
          if (ms === undefined) continue;
          both.push(ms.toFixed(0));
          gaps.push({
            what: `${feature.name}, ${way}, ${input.size}: ${ms.toFixed(0)} ms for ${allowed}`,
            gap: ms / allowed,
          });
        }
        cells.push(both.join(" / "));
      }
      console.log(`| ${feature.name} | ${cells.join(" | ")} |`);
    }
    console.log("\nThe worst gaps, as multiples of the time allowed:");
    for (const { what, gap } of gaps.toSorted((a, b) => b.gap - a.gap).slice(0, gapsShown)) {
      console.log(`${gap.toFixed(1).padStart(6)}  ${what}`);
    }
  } finally {
    await Promise.all([server.remove(), host.stop()]);
  }
});
