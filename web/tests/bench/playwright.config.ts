import { defineConfig } from "@playwright/test";

export default defineConfig({
  globalSetup: "../support/build.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 1_200_000,
  expect: { timeout: 300_000 },
  reporter: "list",
});
