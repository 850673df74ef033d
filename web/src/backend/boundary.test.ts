import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const backendFolder = join("src", "backend");
const serviceWorker = join("worker", "sw.ts");
/** The site's service worker stands in for the web host, and is no part of a page. */
const offlineWorker = join("worker", "offline.ts");

/** The client's sources, by their paths from web/, where the tests are run. */
const sources = ["src", "worker"]
  .flatMap((root) => readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => join(root, name)))
  .filter((path) => /\.tsx?$/.test(path) && !path.endsWith(".gen.ts") && path !== offlineWorker);

const filesWith = (pattern: RegExp) => sources.filter((path) => pattern.test(readFileSync(path, "utf8")));
const outsideBackend = (paths: string[]) => paths.filter((path) => !path.startsWith(backendFolder));

for (const [what, pattern] of Object.entries({
  "uses the network": /\b(fetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon)/,
  "knows a URL of the API": /\/api\/v\d|\/sw\.js/,
  "reads a header of the server's": /["']Nukerisk-/,
})) {
  test(`only the backend ${what}`, () => {
    const found = filesWith(pattern);
    assert.ok(
      found.some((path) => path.startsWith(join(backendFolder, "server"))),
      "the pattern is out of date",
    );
    assert.deepEqual(outsideBackend(found), []);
  });
}

test("only the service worker imports from inside the backend's folder", () => {
  assert.deepEqual(outsideBackend(filesWith(/["'][./\w]*\/backend\/[\w/]+["']/)), [serviceWorker]);
});
