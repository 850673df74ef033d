import assert from "node:assert/strict";
import { test } from "node:test";
import { withArmies } from "./spread";

test("armies come from the reserve first, and then from the largest other stack", () => {
  assert.deepEqual(withArmies({ peru: 5, siam: 3 }, 9, "ural", 1), { peru: 5, siam: 3, ural: 1 });
  assert.deepEqual(withArmies({ peru: 5, siam: 3 }, 8, "ural", 2), { peru: 3, siam: 3, ural: 2 });
});

test("a place gets no fewer than none, and no more than all", () => {
  assert.deepEqual(withArmies({ peru: 5, siam: 3 }, 8, "siam", 99), { siam: 8 });
  assert.deepEqual(withArmies({ peru: 5, siam: 3 }, 8, "siam", -1), { peru: 5 });
});
