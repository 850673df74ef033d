/**
 * The static site's service worker. It keeps one release whole, and serves only that, so
 * the site needs no network and never mixes files. A new release waits until no game is open.
 */
import { unzstd } from "../src/backend/local/unzstd";

declare const self: ServiceWorkerGlobalScope;

/** tools/site writes this in front. `files` gives each file's integrity, or "" for one that a host may alter. */
declare const release: { version: string; files: Record<string, string> };

const { scope } = self.registration;
const page = new URL("index.html", scope).href;

// Caches belong to the whole origin, which may have other sites.
const prefix = `nukerisk ${scope} `;
const cacheName = prefix + release.version;

/** Inflating it on each visit would be a good part of the time that a visit takes. */
async function inflateEngine(cache: Cache): Promise<void> {
  const name = Object.keys(release.files).find((each) => each.startsWith("engine.wasm")) ?? "";
  const inflated = (await cache.match(name, { ignoreVary: true }))?.body?.pipeThrough(unzstd());
  const headers = { "Content-Type": "application/wasm", Inflated: "yes" };
  await cache.put(name, new Response(inflated, { headers }));
}

/** It fails, and is tried again on a later visit, if the host is halfway through an upload. */
async function install(): Promise<void> {
  const html = await (await fetch(page, { cache: "reload" })).text();
  if (!html.includes(release.version)) throw new Error("the host has the page of another release");
  const cache = await caches.open(cacheName);
  await cache.addAll(
    Object.entries(release.files).map(
      ([name, integrity]) => new Request(name, integrity ? { integrity } : { cache: "no-cache" }),
    ),
  );
  await inflateEngine(cache);
  // A new response, because one that was redirected cannot answer a navigation.
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

async function serve(request: Request): Promise<Response> {
  const [address = ""] = request.url.split(/[?#]/);
  return (await caches.match(address === scope ? page : address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** A page that is just starting asks for this. It is granted only if that is the site's only page. */
async function upgrade(answer?: MessagePort): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length <= 1;
  answer?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "upgrade" && event.waitUntil(upgrade(event.ports[0])));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(serve(event.request));
});
