import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { installWithApt, onPath, succeeds } from "./programs";

/** The headless shell comes first: it is the same engine, and opens a page in much less time. */
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function fromSetting(): string | undefined {
  const path = process.env.CHROMIUM;
  if (path && !existsSync(path)) throw new Error(`$CHROMIUM is ${path}, and there is no such file`);
  return path || undefined;
}

function throughApt(): string | undefined {
  return installWithApt("chromium-headless-shell") || installWithApt("chromium") ? onPath(names) : undefined;
}

function throughPlaywright(): string | undefined {
  const path = chromium.executablePath();
  return existsSync(path) || succeeds("npx", "playwright", "install", "--no-shell", "chromium") ? path : undefined;
}

/** The path of a Chromium, installed if need be. Browser tests are never skipped for want of one. */
export function findChromium(): string {
  const path = fromSetting() ?? onPath(names) ?? throughApt() ?? throughPlaywright();
  if (path) return path;
  throw new Error(
    "The browser tests need Chromium. Run `sudo apt-get install chromium`, " +
      "or `npx playwright install --with-deps chromium` in web/, or set CHROMIUM to its path.",
  );
}
