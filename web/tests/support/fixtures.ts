import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Host } from "./host";
import { Server } from "./server";
import { putOnSite } from "./site";
import { Table } from "./table";

export { expect };

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const sideways = { ...phone, viewport: { width: 844, height: 390 } };

/** Gathers a page's script errors, and its breaches of the Content-Security-Policy. */
export function faultsOf(page: Page): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  return faults;
}

/** Each worker has a real server, and a web host with the static site. A project chooses between them. A fault on the page fails the test. */
export const test = base.extend<{ table: Table }, { server: Server; host: Host; backend: "server" | "site" }>({
  backend: ["server", { option: true, scope: "worker" }],
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await new Host().start();
      await use(host);
      host.stop();
    },
    { scope: "worker" },
  ],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  baseURL: ({ backend, host, server }, use) => use(backend === "site" ? host.url : server.url),
  page: async ({ page, backend, baseURL }, use) => {
    if (backend === "site" && baseURL) putOnSite(page, baseURL);
    const faults = faultsOf(page);
    await use(page);
    expect(faults).toEqual([]);
  },
  table: async ({ page, hasTouch }, use) => use(await Table.at(page, hasTouch ? "touch" : "mouse")),
});

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/**
 * Every control is 44 px either way, no field has text so small that iOS zooms in on it, and the page does not scroll sideways.
 * Links within a sentence are exempt, as in WCAG, and a checkbox counts with its label.
 */
export async function expectFitForFingers(page: Page): Promise<void> {
  const small = await page
    .locator(":is(button, input, select, summary, a):not(.rule-link):visible")
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5 ? [control.outerHTML] : [];
      }),
    );
  expect(small).toEqual([]);
  const zooming = await page
    .locator("select, textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])")
    .evaluateAll((fields) =>
      fields
        .filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16)
        .map((field) => field.outerHTML),
    );
  expect(zooming).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
