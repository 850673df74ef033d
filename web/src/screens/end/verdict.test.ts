import assert from "node:assert/strict";
import { test } from "node:test";
import type { Rank, Seat, Sitter } from "../../wire.gen";
import { forecast, verdict } from "./verdict";

const rank = (seat: Seat, occupied: number, forces: number): Rank => ({ seats: [seat], occupied, forces });

test("a forecast names the figure that decides", () => {
  assert.match(forecast([], [rank("red", 18, 20), rank("blue", 16, 90)]), /^Red wins.* 18 territories against 16/);
  assert.match(forecast([], [rank("blue", 16, 90), rank("red", 16, 20)]), /^Blue wins.* forces of 90 against 20/);
  assert.match(forecast([], [rank("blue", 16, 20), rank("red", 16, 20)]), /draw/);
});

test("an abandoned game is no draw, and a team wins together", () => {
  assert.deepEqual(
    [verdict([], { abandoned: true }), verdict([], {}), verdict([], { winners: ["red", "green"] })],
    ["Abandoned", "Draw", "Red and Green win"],
  );
});

test("the win of a resigned seat is its bot's", () => {
  const sitters: Sitter[] = [{ seat: "red", kind: "person", name: "Host", resigned: true }];
  assert.match(verdict(sitters, { winners: ["red"] }), /Host.?’s bot wins$/);
});
