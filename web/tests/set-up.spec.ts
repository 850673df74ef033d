import type { Seat, SeatSpec } from "../src/wire.gen";
import { expect, test } from "./support/fixtures";

const person = (seat: Seat, name?: string): SeatSpec => ({ seat, kind: "person", name });
const bot = (seat: Seat): SeatSpec => ({ seat, kind: "bot", bot: "recruit" });

test("territories are claimed and armies placed by hand, and the rest for the player", async ({ table }) => {
  const seats = [person("red"), ...(["blue", "green", "yellow", "purple", "orange"] as const).map(bot)];
  await table.create({ rules: "classic", options: { setup: "claim" }, seats, keepOrder: true });
  await table.play("claim siam");
  while (table.legal?.claim) await table.play(`claim ${table.legal.claim[0]}`);
  await table.play("place siam 1");
  await expect(table.place("siam")).toContainText("Red, 2 armies");
  await table.press("Place the rest for me");
  await expect(table.bar).toContainText("armies to place");
});

test("two players place two armies of their own, and then a neutral one", async ({ table }) => {
  await table.create({ rules: "classic", seats: [person("red"), bot("blue")], keepOrder: true, placeByHand: true });
  const placeOne = () => table.play(`place ${table.legal?.place?.territories[0]} 1`);
  await placeOne();
  await placeOne();
  await expect(table.bar).toContainText("Place a neutral army");
  const neutral = table.legal?.place?.territories[0] ?? "";
  await placeOne();
  await expect(table.place(neutral)).toContainText(/Neutral, [23] armies/);
});

test("swaps are offered, accepted, declined and passed", async ({ table }) => {
  const seats = [person("red"), person("blue"), person("green")];
  await table.create({ rules: "thermonuclear", options: { swaps: "on", moratorium: "0" }, seats, keepOrder: true });
  const heldBy = (seat: Seat) =>
    Object.entries(table.view?.territories ?? {}).find(([, { owner }]) => owner === seat)?.[0] ?? "";
  const [given, taken] = [heldBy("red"), heldBy("blue")];
  await table.play(`offer ${given} ${taken}`);
  await table.play("accept");
  await expect(table.place(taken)).toContainText("Red");
  await table.play(`offer ${given} ${heldBy("green")}`);
  await table.play("decline");
  await expect(table.place(given)).toContainText("Blue");
  await table.play("pass");
  expect(table.moves.at(-1)).toBe("green pass");
});

test("the roll for the lead is shown", async ({ table, page }) => {
  const seats = [person("red"), person("blue"), person("green")];
  await table.create({ rules: "thermonuclear", options: { initiative: "on", moratorium: "0" }, seats });
  await expect(page.getByRole("group", { name: "Roll for the lead" }).getByRole("listitem")).toHaveCount(3);
});
