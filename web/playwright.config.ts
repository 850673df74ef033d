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

/**
 * No test reads a pixel or hears a sound. With no memory for tiles Chromium still lays out and animates, but fills in
 * no pixels, which would be a third of the work. PAINT=1 has it paint, for a picture of each failure.
 */
const paints = Boolean(process.env.PAINT);
const thrift = ["--in-process-gpu", "--disable-audio-output", ...(paints ? [] : ["--force-gpu-mem-available-mb=0"])];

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
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    screenshot: paints ? "only-on-failure" : "off",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic", ...thrift] },
  },
});
