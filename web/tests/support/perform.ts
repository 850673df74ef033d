import type { Table } from "./table";

/** How a player makes each move of the notation on screen. */
type Gesture = (table: Table, ...words: string[]) => Promise<unknown>;

const spaced = (id: string) => id.replaceAll("-", " ");

/** Goes back from a half-chosen attack to where the other moves of combat are offered. */
async function toCombat(table: Table) {
  if ((await table.step()) === "battle") await table.press("Back");
}

async function pickBoth(table: Table, from: string, to: string) {
  if ((await table.place(from).getAttribute("data-role")) !== "source") await table.pick(from);
  await table.pick(to);
}

async function draft(table: Table, piece: "Armies" | "Weapons", place: string, n: string) {
  if (table.legal?.arm) await table.choose(new RegExp(`^${piece}`));
  await table.pick(place);
  await table.enter(`${piece} in ${spaced(place)}`, Number(n));
}

/** Sets each site's stepper: to nothing first, since their sum is capped. */
async function setSites(table: Table, pairs: string[]) {
  const wanted = new Map(
    pairs.flatMap((word, i) => (i % 2 === 0 ? [[`from ${spaced(word)}`, Number(pairs[i + 1])]] : [])),
  );
  for (const field of await table.page.getByRole("spinbutton", { name: /^From / }).all()) {
    const name = (await field.getAttribute("aria-label"))?.toLowerCase() ?? "";
    if (Number(await field.inputValue()) > (wanted.get(name) ?? 0)) await table.enter(name, wanted.get(name) ?? 0);
  }
  for (const [name, n] of wanted) await table.enter(name, n);
}

const gestures: Record<string, Gesture> = {
  claim: (table, place) => table.pick(place),
  capital: (table, place) => table.pick(place).then(() => table.press("Make it my capital")),
  pass: (table) => table.press("Pass"),
  accept: (table) => table.press("Accept"),
  decline: (table) => table.press("Decline"),
  offer: (table, mine, theirs) => pickBoth(table, mine, theirs).then(() => table.press("Offer swap")),
  trade: (table) => table.press(/^Trade \+/),
  place: (table, place, n) => (table.legal?.step === "deploy" ? table.pick(place) : draft(table, "Armies", place, n)),
  arm: (table, site, n) => draft(table, "Weapons", site, n),
  occupy: (table, n) => table.enter("Armies", Number(n)).then(() => table.press(`Move in ${n}`)),
  end: (table) => toCombat(table).then(() => table.press(table.legal?.step === "doomsday" ? "Cease fire" : "End turn")),
  async nuke(table, card) {
    await table.press("Card strike");
    await table.pick(card);
    await table.press("Nuke it");
  },
  async attack(table, from, to, dice) {
    await pickBoth(table, from, to);
    await table.choose(new RegExp(`^${dice} di`));
    await table.press("Roll");
  },
  async blitz(table, from, to, _keep, keep?: string) {
    await pickBoth(table, from, to);
    if (keep) await table.enter("Armies to keep", Number(keep));
    await table.press("Blitz");
  },
  async move(table, from, to, armies, _weapons, weapons?: string) {
    await toCombat(table);
    await table.press("Move");
    await pickBoth(table, from, to);
    if (weapons) await table.enter("Weapons", Number(weapons));
    await table.enter("Armies", Number(armies));
    await table.press("Move and end");
  },
  async launch(table, target, _from, ...sites) {
    await toCombat(table);
    if (table.legal?.step === "combat") await table.press("Launch");
    await table.pick(target);
    await table.bar.getByRole("definition").filter({ hasText: "killed" }).first().waitFor();
    await setSites(table, sites);
    await table.press(/^Fire \d+$/);
  },
  async intercept(table, ...sites) {
    if (sites[0] === "none") return table.press("Hold fire");
    await setSites(table, sites);
    await table.press(/^Intercept \d+$/);
  },
};

/** Goes through the gestures of some moves, and confirms them if they are builds. */
export async function perform(table: Table, moves: string[]): Promise<void> {
  const isDraft = table.legal?.step === "build" && /^(place|arm) /.test(moves[0] ?? "");
  for (const move of moves) {
    const [verb = "", ...words] = move.split(" ");
    const gesture = gestures[verb];
    if (!gesture) throw new Error(`no gesture for "${move}"`);
    await gesture(table, ...words);
  }
  if (isDraft) await table.press("Confirm");
}
