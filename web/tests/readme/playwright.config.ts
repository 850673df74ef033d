import { defineConfig } from "@playwright/test";
import { findChromium } from "../support/chromium";

export default defineConfig({
  testMatch: "*.film.ts",
  globalSetup: "../support/build.ts",
  outputDir: "../../test-results",
  timeout: 600_000,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
  },
});
