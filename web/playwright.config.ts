import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/chromium";

// Workers load this file again, and inherit the answer.
process.env.CHROMIUM = findChromium();

export default defineConfig({
  testDir: "tests",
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
