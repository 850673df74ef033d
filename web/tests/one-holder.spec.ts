import type { Page } from "@playwright/test";
import type { SocketRequest } from "../src/wire.gen";
import { expect, test } from "./support/fixtures";
import type { Table } from "./support/table";

/**
 * Two games that differ only in Blue's secrets must look the same whenever Blue does not hold the device.
 * Green is a bot whose turn never comes, and Red sees no dice, so nothing else can differ.
 */

const secrets = [
  {
    cards: "alaska alberta peru",
    mission: "asia+africa",
    order: "Always",
    pact: "Alliance",
    words: "attack at dawn",
    fogged: { armies: 200, conquest: "kamchatka" },
  },
  {
    cards: "congo egypt siam",
    mission: "garrison",
    order: "Never",
    pact: "Non-aggression",
    words: "lie low",
    fogged: { armies: 150, conquest: "mongolia" },
  },
];

type Secrets = (typeof secrets)[number];

const recordOf = ({ cards, mission, fogged }: Secrets, fog: boolean) => `
rules armageddon goal=missions fog=${fog ? "on" : "off"}
players blue red green
rest green 1
at brazil red 200 weapons 2
at japan blue ${fog ? fogged.armies : 200} weapons 2
hand red ural
hand blue ${cards}
mission red land
mission blue ${mission}
mission green europe+australia+any
round 5
launched
turn blue combat`;

/** All that the page holds once it has come to rest, less the keys and the hash, which differ for every table. */
async function contentsOf(page: Page): Promise<string> {
  await expect(page.locator(".curtain, .play, .replay")).toBeVisible();
  await expect(page.locator(":is(.curtain, .bar-hand-over, .bar-out-of-turn) button:disabled")).toHaveCount(0);
  const contents = await page.evaluate(async () => {
    const read = () => {
      const fields = [...document.querySelectorAll<HTMLInputElement>("input, select")];
      const entered = fields.map(({ value, checked }) => `${value} ${checked}`);
      return [document.title, document.body.innerHTML, ...entered].join("\n");
    };
    let [last, framesAtRest] = [read(), 0];
    while (framesAtRest < 4) {
      await new Promise(requestAnimationFrame);
      [framesAtRest, last] = [read() === last ? framesAtRest + 1 : 0, read()];
    }
    return last;
  });
  return contents.replace(/\/t\/[\w-]+|[0-9a-f]{64}/g, "KEY").replaceAll("><", ">\n<");
}

/** What was on the screen, by when and where. */
class Sights {
  readonly seen = new Map<string, string>();

  constructor(private readonly table: Table) {}

  async screen(name: string) {
    this.seen.set(name, await contentsOf(this.table.page));
  }

  /** The screen, and every panel that opens from it. */
  async panels(when: string) {
    const { table } = this;
    await this.screen(`${when}: screen`);
    if (await table.page.locator(".curtain").isVisible()) return;
    const dialogs = {
      cards: /^Your cards/,
      mission: /Look at your mission/,
      log: "Log",
      settings: "Settings",
      menu: "Menu",
    };
    for (const [name, button] of Object.entries(dialogs)) {
      if (!(await table.button(button).isVisible())) continue;
      await table.press(button);
      await this.screen(`${when}: ${name}`);
      await table.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    }
    await table.press(/^Chat and pacts/);
    for (const tab of ["Chat", "Pacts"]) {
      await table.choose(tab);
      await this.screen(`${when}: ${tab}`);
    }
    if (await table.button("Propose a pact").isVisible()) {
      await table.press("Propose a pact");
      await table.choose("Green");
      await this.screen(`${when}: proposal`);
      await table.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    }
    await table.press(/^Chat and pacts/);
  }

  /** The replay that the menu opens. Going on to the game leaves it one step back in the history. */
  async replay(when: string) {
    await this.table.press("Menu");
    await this.table.press("Replay so far");
    await this.#replayToItsEnd(`${when}: replay`);
    await this.table.page.getByRole("link", { name: "Back to the game" }).click();
  }

  /** Back to the replay and to the game before it, and forward again. */
  async history(when: string) {
    const { page } = this.table;
    await page.goBack();
    await this.#replayToItsEnd(`${when}: one back`);
    await page.goBack();
    await this.#game(`${when}: two back`);
    await page.goForward();
    await page.goForward();
    await this.#game(`${when}: forward again`);
  }

  async #game(name: string) {
    await expect(this.table.page.locator(".curtain, .play")).toBeVisible();
    await this.screen(name);
  }

  async #replayToItsEnd(name: string) {
    await this.table.page.getByRole("slider").press("End");
    await this.screen(name);
  }
}

/** The form offers private chat only with other devices, so this sends it as another page of this one. */
async function request(page: Page, sent: Omit<SocketRequest, "id">) {
  const error = await page.evaluate(async (sent) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/tables/${location.pathname.split("/")[2]}/socket`);
    await new Promise((opened) => socket.addEventListener("open", opened));
    socket.send(JSON.stringify({ id: 1, ...sent }));
    return new Promise((resolve) =>
      socket.addEventListener("message", ({ data }) => {
        const { reply } = JSON.parse(data);
        if (reply) resolve(reply.error);
      }),
    ).finally(() => socket.close());
  }, sent);
  expect(error).toBeUndefined();
}

async function propose(table: Table, to: string, kind: string, isSecret: boolean) {
  await table.press("Propose a pact");
  await table.choose(to);
  await table.choose(kind);
  if (isSecret) await table.page.getByRole("switch", { name: "Secret" }).click();
  await table.press("Send the proposal");
  await expect(table.page.getByRole("dialog")).toHaveCount(0);
}

/** With two dice, since three may be a triple, whose crater everybody would see. */
async function conquer(table: Table, target: string) {
  while (table.legal?.step !== "occupy") await table.play(`attack japan ${target} 2`);
  await table.play("occupy 3");
}

/** Plays one of the games, and returns what Blue saw and what the others did. */
async function play(table: Table, own: Secrets, fog: boolean) {
  const { page } = table;
  const [blue, others] = [new Sights(table), new Sights(table)];
  const take = () => table.press(/^(Show my map|Begin turn|Go on)$/);
  await table.open(recordOf(own, fog), ["blue", "red"]);
  await others.screen("before anybody has it");

  await take();
  if (fog) await conquer(table, own.fogged.conquest);
  await blue.replay("Blue");
  await take();
  await table.press("Settings");
  await table.choose(own.order);
  await table.press("Close");
  await request(page, { chat: { from: "blue", to: "green", text: `We ${own.words}` } });
  await table.press(/^Chat and pacts/);
  await table.choose("Chat");
  await page.getByRole("textbox", { name: "Message" }).fill(`I shall ${own.words}`);
  await table.choose("Pacts");
  await propose(table, "Green", own.pact, !fog);
  await propose(table, "Red", "No first use", false);
  await table.press(/^Chat and pacts/);
  await blue.panels("Blue");

  if (!fog) {
    await table.press(/^Chat and pacts/);
    await table.press("Pass to Red");
    await others.panels("passed for an answer");
    await table.press("I am Red");
    await others.panels("Red answers");
    await table.press("Decline");
    await table.press("Pass it back");
    await take();
  }

  await table.play("launch brazil from japan 1");
  if (fog) await others.screen("passed for an interception");
  if (fog) await take();
  await expect(table.button("Hold fire")).toBeVisible();
  await others.screen("Red intercepts");
  await table.play("intercept brazil 1");
  await others.history("passed back");

  await take();
  await table.play("end");
  await others.panels("passed for a turn");
  await take();
  await others.panels("Red's turn");
  await others.replay("Red's turn");
  await others.history("Red's turn");
  // A reload comes last, since it would wipe whatever the page had wrongly kept.
  await page.reload();
  await others.screen("reloaded");
  return { blue: blue.seen, others: others.seen };
}

for (const fog of [false, true]) {
  test(`${fog ? "in fog" : "without fog"}, no screen, panel or step of the history tells another seat's secrets`, async ({
    table,
    page,
  }) => {
    test.slow();
    // Notices go after some seconds. Here they stay, so that both games show them however long a step takes.
    await page.addInitScript(() => {
      const later = window.setTimeout;
      Object.assign(window, { setTimeout: (run: () => void, ms = 0) => later(run, ms < 3000 ? ms : 1e9) });
    });
    const games = [];
    for (const own of secrets) games.push(await play(table, own, fog));
    const [first, second] = games;
    expect([...(first?.others.keys() ?? [])]).toEqual([...(second?.others.keys() ?? [])]);
    for (const [name, contents] of first?.others ?? []) expect.soft(second?.others.get(name), name).toBe(contents);
    // The secrets do show where they may, so the comparison can see them.
    for (const panel of ["cards", "mission", "settings", "Chat", "Pacts", ...(fog ? ["replay"] : [])])
      expect.soft(second?.blue.get(`Blue: ${panel}`), panel).not.toBe(first?.blue.get(`Blue: ${panel}`));
  });
}
