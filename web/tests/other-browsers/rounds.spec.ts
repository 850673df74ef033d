import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { built, Host } from "../support/host";
import { Server } from "../support/server";
import { type Driver, startFirefox, startWebKit } from "./drivers";

/** Runs in the page. It marks what a player who only builds would click next, and returns whether there is anything. */
function markNext(): boolean {
  document.querySelector("[data-next]")?.removeAttribute("data-next");
  const buttons = [...document.querySelectorAll<HTMLButtonElement>("button:enabled")];
  const named = (name: string) => buttons.find(({ textContent }) => textContent?.trim().startsWith(name));
  const next =
    ["Play now", "Deploy", "Do it anyway", "All here", "Confirm", "End turn"].map(named).find(Boolean) ??
    (document.querySelector(".play-action-yours") && document.querySelector("[data-place][data-role]"));
  next?.setAttribute("data-next", "");
  return Boolean(next);
}

/** Runs in the page. It is empty while it is not the player's move. */
function turnShown(): { round?: number; position?: string; armies?: string } {
  if (!document.querySelector(".play-action-yours")) return {};
  return {
    round: Number(/Round\s*(\d+)/i.exec(document.querySelector("header")?.textContent ?? "")?.[1]),
    position: document.querySelector<HTMLElement>("[data-position]")?.dataset.position,
    armies: [...document.querySelectorAll("[data-place]")].map(({ textContent }) => textContent).join(),
  };
}

async function playUntil(driver: Driver, round: number): Promise<void> {
  const step = async () => {
    const shown = (await driver.evaluate(turnShown)).round;
    // What was marked may be gone by the time of the click. The next step then marks something else.
    if (shown !== round && (await driver.evaluate(markNext))) await driver.click("[data-next]").catch(() => {});
    return shown;
  };
  // Slower than a double click, which the page would drop.
  await expect.poll(step, { intervals: [600] }).toBe(round);
}

/** Each starts a place to play at, and returns its address and how to end it. */
const places: Record<string, () => Promise<[string, () => unknown]>> = {
  async "the site"() {
    const host = await new Host().start();
    return [host.url, () => host.stop()];
  },
  async "the server"() {
    const server = new Server();
    await server.start();
    return [`${server.url}/`, () => server.remove()];
  },
  "the one file": async () => [pathToFileURL(built("nukerisk.html")).href, () => {}],
};

for (const [browser, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  for (const [place, open] of Object.entries(places)) {
    test(`${browser} plays three rounds and a reload on ${place}`, async () => {
      const [url, end] = await open();
      const driver = await start();
      try {
        await driver.goto(url);
        await driver.evaluate(() => localStorage.setItem("nukerisk.speed", '"instant"'));
        await driver.goto(`${url}?rules=fallout&seats=human,recruit,recruit`);
        await playUntil(driver, 3);
        const before = await driver.evaluate(turnShown);
        await driver.reload();
        await expect.poll(() => driver.evaluate(turnShown)).toEqual(before);
        await playUntil(driver, 4);
      } finally {
        await driver.close();
        await end();
      }
    });
  }
}
