import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/chromium";

// Workers load this file again, and inherit the answer.
process.env.CHROMIUM = findChromium();

/** The specs of play on one device, which run against both backends. A test in them that is tagged @server needs one. */
const oneDevice = [
  "added-maps afterwards base-game death dials diplomacy fallout goals-and-fog home lessons line",
  "maps real-board set-up set-ups shared-device strike-plan table teams thermonuclear threats",
].flatMap((line) => line.split(" ").map((name) => `${name}.spec.ts`));

export default defineConfig<object, { backend: "server" | "site" }>({
  testDir: "tests",
  projects: [
    { name: "server", testIgnore: ["tests/site/**", "tests/bench/**", "tests/other-browsers/**"] },
    { name: "site", use: { backend: "site" }, testMatch: [...oneDevice, "site/*.spec.ts"], grepInvert: /@server/ },
  ],
  globalSetup: "./tests/support/build.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] },
  },
});
