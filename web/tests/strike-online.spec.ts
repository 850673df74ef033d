import { fifteenTargets } from "./support/fifteen-targets";
import { expect, phone } from "./support/fixtures";
import { openLobby, takeSeat, test } from "./support/party";
import type { Table } from "./support/table";

/** Blue's interceptors cover eight of his fifteen territories. */
const record = fifteenTargets({ spare: 1 })
  .replace("at china blue 1", "at china blue 1 weapons 1")
  .replace("at japan blue 2", "at japan blue 2 weapons 1");

const launches = (table: Table) => table.moves.filter((move) => move.startsWith("red launch")).length;

async function answer(guest: Table, move: string) {
  await expect(guest.bar).toContainText("Incoming salvo");
  const before = guest.position;
  await guest.press(move);
  await expect.poll(() => guest.position).toBeGreaterThan(before);
}

async function begin(host: Table, visit: (link: string, device: typeof phone) => Promise<Table>): Promise<Table> {
  const link = await openLobby(host, {
    from: { record },
    seats: [
      { seat: "red", kind: "person", name: "Host" },
      { seat: "blue", kind: "open" },
      { seat: "green", kind: "bot", bot: "recruit" },
    ],
    clock: { turnSeconds: 300, interceptSeconds: 120 },
  });
  const guest = await takeSeat(await visit(link, phone), "Guest");
  await host.press("Start the game");
  await host.press("Launch");
  await host.press(/^All of Guest/);
  await host.press("Fire 17");
  return guest;
}

test("a person intercepts a strike half-way, and it is mended and finished", async ({ table: host, visit }) => {
  const guest = await begin(host, visit);
  for (let flown = 1; flown < 8; flown++) {
    await expect(host.bar).toContainText(`${15 - flown} salvos are still to fly`);
    await guest.settled();
    await expect(guest.page.locator("[data-role=aimed]")).toHaveCount(0);
    await answer(guest, "Hold fire");
  }
  await expect(host.bar).toContainText("Guest is choosing interceptors for India");
  await guest.settled();
  await answer(guest, "Intercept 1");
  await expect(host.bar).toContainText("Intercepted: India still has 1 army");
  await expect(host.bar).toContainText("8 of 8 assigned");
  expect(launches(host)).toBe(8);

  await host.press("Fire 8");
  await expect(guest.bar).toContainText("Doomsday: you have fallen, with 1 weapon to fire");
  expect(launches(guest)).toBe(16);
});

test("the rest of a strike is called off while a person chooses interceptors", async ({ table: host, visit }) => {
  const guest = await begin(host, visit);
  await host.press("Call off the rest");
  await answer(guest, "Hold fire");
  await host.settled(1);
  await host.press("End turn");
  await expect.poll(() => host.moves).toContain("red end");
  expect(launches(host)).toBe(1);
});

test("a pact that is made while a strike waits stops it", async ({ table: host, visit }) => {
  const guest = await begin(host, visit);
  await guest.press(/^Chat and pacts/);
  await guest.choose("Pacts");
  for (const button of ["Propose a pact", "Send the proposal"]) await guest.press(button);
  await expect(guest.page.getByRole("dialog")).toHaveCount(0);
  await guest.press("Close");
  await host.press("Accept");
  await expect(host.button("Accept")).toHaveCount(0);
  await answer(guest, "Hold fire");
  await expect(host.bar).toContainText("Things have changed since you fired");
  await host.press(/^Fire \d+$/);
  await expect(host.page.getByRole("dialog")).toContainText("This breaks your pact with Guest");
  expect(launches(host)).toBe(1);
});
