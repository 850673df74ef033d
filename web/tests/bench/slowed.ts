import { Worker } from "node:worker_threads";
import { type Browser, chromium } from "@playwright/test";
import { findChromium } from "../support/chromium";

/** Lets a group of processes run for 4 ms, and then stops it for so many times as long, until `control` is set. */
const dutyCycle = `
const { workerData: { group, slowdown, control } } = require("node:worker_threads");
const sleep = (ms) => Atomics.wait(control, 0, 0, ms);
while (Atomics.load(control, 0) === 0) {
  const began = performance.now();
  sleep(4);
  process.kill(-group, "SIGSTOP");
  sleep((performance.now() - began) * (slowdown - 1));
  process.kill(-group, "SIGCONT");
}`;

/**
 * Runs `use` with a Chromium that is slowed down. DevTools' own throttle slows only a page's main
 * thread, and would leave the engine at full speed, so the whole browser is stopped and started instead.
 */
export async function withSlowedChromium(slowdown: number, use: (browser: Browser) => Promise<void>): Promise<void> {
  const server = await chromium.launchServer({
    executablePath: findChromium(),
    host: "127.0.0.1",
    args: ["--disable-gpu"],
  });
  const browser = await chromium.connect(server.wsEndpoint());
  const control = new Int32Array(new SharedArrayBuffer(4));
  // Playwright makes the browser the leader of a group of its own.
  const brake = new Worker(dutyCycle, { eval: true, workerData: { group: server.process().pid, slowdown, control } });
  const released = new Promise((resolve) => brake.on("exit", resolve));
  try {
    await use(browser);
  } finally {
    Atomics.store(control, 0, 1);
    await released;
    await server.close();
  }
}
