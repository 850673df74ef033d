import assert from "node:assert/strict";
import { test } from "node:test";
import { type Abilities, needs } from "./needs";

const android: Abilities = { secure: true, ios: false, installed: false, notifies: true, permission: "default" };
const iphone: Abilities = { secure: true, ios: true, installed: false, notifies: false };

test("each device is told what it lacks, and nothing else", () => {
  assert.equal(needs(android), undefined);
  assert.equal(needs({ ...iphone, installed: true, notifies: true }), undefined);
  assert.match(needs({ ...android, secure: false, notifies: false }) ?? "", /only over HTTPS.*tunnel\.$/);
  assert.match(needs({ ...iphone, secure: false }) ?? "", /HTTPS.*Home Screen/);
  assert.match(needs(iphone) ?? "", /^On an iPhone.*Add to Home Screen/);
  assert.match(needs({ ...iphone, installed: true }) ?? "", /iOS 16\.4/);
  assert.match(needs({ ...android, notifies: false }) ?? "", /no notifications/);
  assert.match(needs({ ...android, permission: "denied" }) ?? "", /blocked.*this site/);
});
