import assert from "node:assert/strict";
import { test } from "node:test";
import { type Budget, buildsLeft, draftMoves, ifAffordable, room, withCount } from "./draft";

const building = (max: number): Budget => ({
  weaponCost: 1,
  place: { territories: ["peru", "brazil"], max },
  arm: { peru: max, atlantic: 2 },
});
const legal = building(7);

test("armies and weapons are paid for out of the same builds", () => {
  const draft = withCount(withCount({}, legal, "brazil", "armies", 4), legal, "peru", "weapons", 9);
  assert.deepEqual(draft, { brazil: { armies: 4 }, peru: { weapons: 3 } });
  assert.equal(buildsLeft(draft, legal), 0);
  assert.equal(room(draft, legal, "peru", "armies"), 0);
});

test("what a place already has counts towards its room", () => {
  assert.equal(room({ brazil: { armies: 4 }, peru: { armies: 1 } }, legal, "brazil", "armies"), 6);
});

test("a place takes only what the server allows there", () => {
  assert.equal(room({}, legal, "atlantic", "weapons"), 2);
  assert.equal(room({}, legal, "atlantic", "armies"), 0);
  assert.equal(room({}, legal, "brazil", "weapons"), 0);
  assert.equal(room({}, legal, "siam", "armies"), 0);
});

test("taking back stops at none, and none makes no move", () => {
  const draft = withCount({ peru: { armies: 2, weapons: 1 }, brazil: { armies: 3 } }, legal, "peru", "armies", -1);
  assert.deepEqual(draftMoves(draft), ["arm peru 1", "place brazil 3"]);
  assert.equal(buildsLeft(draft, legal), 3);
});

test("a draft outlasts a trade, and is dropped once its builds have been spent elsewhere", () => {
  const draft = { peru: { armies: 7 } };
  assert.equal(ifAffordable(draft, legal), draft);
  assert.equal(ifAffordable(draft, building(11)), draft);
  assert.deepEqual(ifAffordable(draft, building(6)), {});
});

test("a weapon is paid for at the game's price, and what is left over buys armies", () => {
  const dear = { ...legal, weaponCost: 3 };
  const draft = withCount({}, dear, "peru", "weapons", 9);
  assert.deepEqual(draft, { peru: { weapons: 2 } });
  assert.equal(buildsLeft(draft, dear), 1);
  assert.equal(room(draft, dear, "atlantic", "weapons"), 0);
  assert.equal(room(draft, dear, "brazil", "armies"), 1);
});
