import type { BrowserContext, BrowserContextOptions } from "@playwright/test";
import type { Created, NewTable } from "../../src/wire.gen";
import { test as base, expect, faultsOf } from "./fixtures";
import { Relay } from "./relay";
import { Server } from "./server";
import { Table } from "./table";

interface Party {
  relay: Relay;
  /** More flags for `publicServer`. By default it may call no host. */
  flags: string[];
  /** A server of the test's own, whose public address is the relay's. `page` reaches it directly. */
  publicServer: Server;
  /** Opens a link in a browser with its own cookies. */
  visit: (link: string, device?: BrowserContextOptions) => Promise<Table>;
}

/** For tests of a host and his guests. */
export const test = base.extend<Party>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = new Relay();
    await use(relay);
    relay.close();
  },
  flags: [["--notify-hosts=none"], { option: true }],
  publicServer: async ({ relay, flags }, use) => {
    const open = flags.includes("--passphrase") ? [] : ["--anyone"];
    const server = new Server(["--public-url", await relay.listen(), ...open, ...flags]);
    await server.start();
    relay.target = server.url;
    await use(server);
    await server.remove();
  },
  baseURL: ({ publicServer }, use) => use(publicServer.url),
  visit: async ({ browser }, use) => {
    const guests: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (link, device) => {
      const context = await browser.newContext(device);
      const page = await context.newPage();
      guests.push({ context, faults: faultsOf(page) });
      const table = await Table.at(page);
      await page.goto(link);
      return table;
    });
    for (const { context } of guests) await context.close();
    expect(guests.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export const fieldValue = ({ page }: Table, name: string) =>
  page.getByRole("textbox", { name, exact: true }).inputValue();

/** Opens a lobby as the host, and returns its invitation. */
export async function openLobby(host: Table, table: NewTable): Promise<string> {
  const { key }: Created = await (await host.page.request.post("/api/v1/tables", { data: table })).json();
  await host.page.goto(`/t/${key}`);
  return fieldValue(host, "Invitation link");
}

export async function takeSeat(guest: Table, name: string): Promise<Table> {
  await guest.page.getByLabel("Your name").fill(name);
  await guest.press("Take a seat");
  await expect(guest.page.getByText("You have a seat.")).toBeVisible();
  return guest;
}

/** Has each player accept the spread of his starting armies, in whatever order they are asked. */
export async function deployAll(tables: Table[]): Promise<void> {
  const next = () => tables.find(({ legal }) => legal?.step === "deploy");
  for (const _ of tables) {
    await expect.poll(() => Boolean(next())).toBe(true);
    await next()?.deploy();
  }
}

export async function say({ page }: Table, text: string, to?: string): Promise<void> {
  const field = page.getByRole("textbox", { name: "Message" });
  if (to) await page.getByRole("combobox", { name: "To", exact: true }).selectOption({ label: to });
  await field.fill(text);
  await field.press("Enter");
  await expect(field).toBeEmpty();
}
