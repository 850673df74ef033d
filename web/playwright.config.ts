import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/chromium";

// Workers load this file again, and inherit the answer.
process.env.CHROMIUM = findChromium();
// Any other text gives other games, and none at all real dice.
process.env.LUCK ??= "fair";

const specs = (...lines: string[]) => lines.flatMap((line) => line.split(" ").map((name) => `${name}.spec.ts`));

/**
 * The specs of play on one device run against both backends. A test in them that is tagged @server needs one.
 * `make test` has time for only some on the site, and `make test-site` runs the rest too.
 */
const oneDevice = specs("added-maps death fallout positions puzzles review shared-device what-if");
const restOfOneDevice = specs(
  "afterwards base-game dials diplomacy goals-and-fog hint home lessons line maps",
  "real-board set-up set-ups strike-plan table tactics teams thermonuclear threats",
);
const onSite = { use: { backend: "site" as const }, grepInvert: /@server/ };

/** Work that no test can see: two helper processes, and optimising the script of a page that lasts for seconds. */
const thrift = ["--in-process-gpu", "--disable-audio-output", "--js-flags=--max-optimized-bytecode-size=0"];

export default defineConfig<object, { backend: "server" | "site" }>({
  testDir: "tests",
  projects: [
    { name: "server", testIgnore: ["tests/site/**", "tests/bench/**", "tests/other-browsers/**"] },
    { name: "site", ...onSite, testMatch: [...oneDevice, "site/*.spec.ts"] },
    { name: "site-rest", ...onSite, testMatch: restOfOneDevice },
  ],
  globalSetup: "./tests/support/build.ts",
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    // The layout is the same, and there is a quarter as much to paint. For a sharp picture of a failure, make it 1.
    deviceScaleFactor: 0.5,
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic", ...thrift] },
  },
});
