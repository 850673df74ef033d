import assert from "node:assert/strict";
import { test } from "node:test";
import { showAlert } from "./show";

/** A browser that, like Safari, shows every notification whatever its tag. */
function ignoringTags() {
  const shown = new Set<{ tag: string; body: string; close(): void }>();
  const worker = {
    getNotifications: async () => [...shown],
    async showNotification(_: string, { tag, body }: { tag: string; body: string }) {
      const notification = { tag, body, close: () => shown.delete(notification) };
      shown.add(notification);
    },
  };
  return { worker: worker as unknown as ServiceWorkerRegistration, bodies: () => [...shown].map(({ body }) => body) };
}

test("an alert takes the place of the one on the same matter, and of no other", async () => {
  const { worker, bodies } = ignoringTags();
  for (const [ref, topic, text] of [
    ["a", "move", "round 1"],
    ["b", "move", "another game"],
    ["a", "talk", "a line"],
    ["a", "move", "round 2"],
  ] as const) {
    await showAlert(worker, { kind: "turn", title: "Fallout", ref, topic, text });
  }
  assert.deepEqual(bodies(), ["another game", "a line", "round 2"]);
});
