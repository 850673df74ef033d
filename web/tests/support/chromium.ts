import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first: it is the same engine, and opens a page in much less time. */
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}

function fromSetting(): string | undefined {
  const path = process.env.CHROMIUM;
  if (path && !existsSync(path)) throw new Error(`$CHROMIUM is ${path}, and there is no such file`);
  return path || undefined;
}

function onPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function throughApt(): string | undefined {
  if (process.getuid?.() !== 0) return undefined;
  succeeds("apt-get", "update");
  const install = (name: string) => succeeds("apt-get", "install", "-y", "--no-install-recommends", name);
  return install("chromium-headless-shell") || install("chromium") ? onPath() : undefined;
}

function throughPlaywright(): string | undefined {
  const path = chromium.executablePath();
  return existsSync(path) || succeeds("npx", "playwright", "install", "--no-shell", "chromium") ? path : undefined;
}

/** The path of a Chromium, installed if need be. Browser tests are never skipped for want of one. */
export function findChromium(): string {
  const path = fromSetting() ?? onPath() ?? throughApt() ?? throughPlaywright();
  if (path) return path;
  throw new Error(
    "The browser tests need Chromium. Run `sudo apt-get install chromium`, " +
      "or `npx playwright install --with-deps chromium` in web/, or set CHROMIUM to its path.",
  );
}
