import type { BrowserContext, Page } from "@playwright/test";
import { test as base, expect, faultsOf } from "../support/fixtures";
import { Host } from "../support/host";
import { fortresses, position } from "../support/positions";
import { putOnSite } from "../support/site";
import { Table } from "../support/table";

export { expect };

interface Site {
  /** A web host that the test may stop or change. */
  ownHost: Host;
  /** Opens a link in another tab or, given a context, in another browser. */
  openTab: (link: string, context?: BrowserContext) => Promise<Table>;
}

export const test = base.extend<Site>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ownHost: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
  baseURL: ({ ownHost }, use) => use(ownHost.url),
  openTab: async ({ context: own, ownHost }, use) => {
    const faults: string[][] = [];
    await use(async (link, context = own) => {
      const page = putOnSite(await context.newPage(), ownHost.url);
      faults.push(faultsOf(page));
      const table = await Table.at(page);
      await page.goto(link);
      return table;
    });
    expect(faults.flat()).toEqual([]);
  },
});

/** Red is to build, and will be again and again. */
export const standOff = position("classic", ...fortresses, "turn red");

/** Puts all of this turn's builds in Brazil, and returns the armies that are then there. */
export async function build(table: Table): Promise<number> {
  await table.play(`place brazil ${table.legal?.place?.max}`);
  return armiesOf(table);
}

export const armiesOf = (table: Table) => table.view?.territories.brazil?.armies ?? 0;

export async function reload(table: Table): Promise<void> {
  table.forget();
  await table.page.reload();
  await table.settled();
}

/** Waits until the service worker has the whole site. */
export const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Presses a button, and returns the path of the file that it downloads. */
export async function download(table: Table, name: string): Promise<string> {
  const downloaded = table.page.waitForEvent("download");
  await table.press(name);
  return (await downloaded).path();
}

/** Stands in for what a browser does to a worker's storage: `sabotage` runs in each worker, before its own script. */
export function inWorkers(page: Page, sabotage: () => void): Promise<unknown> {
  return page.addInitScript((source) => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) =>
      createObjectURL(
        blob instanceof Blob && blob.type === "text/javascript"
          ? new Blob([`if (!self.document) (${source})();\n`, blob], { type: blob.type })
          : blob,
      );
  }, String(sabotage));
}
