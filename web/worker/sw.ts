/** The service worker. It shows alerts and opens their games. It stores no file, so it can serve no stale one. */
import { fetchPage, fetchPushState, sendSubscription } from "../src/backend/server/background";
import { showAlert } from "../src/features/alerts/show";
import { subscribeWith } from "../src/features/alerts/subscription";
import type { Alert } from "../src/wire.gen";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

const offline = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta http-equiv="refresh" content="15">
<title>Nuclear Risk</title>
<body style="display:grid;place-content:center;min-height:90dvh;padding:0 24px;background:#0a1218;color:#f3eddc;font:17px/1.4 system-ui;text-align:center">
<h1>This device is offline</h1><p>Every move is saved on the server. This page tries again by itself.</p>
<p><a href="" style="color:#cdb37e;padding:14px">Try again now</a></p>`;

// An installed app has no address bar to reload from, so it needs a page of its own while the device is offline.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (navigator.onLine || request.mode !== "navigate") return;
  const headers = { "Content-Type": "text/html", "Cache-Control": "no-store" };
  event.respondWith(fetchPage(request).catch(() => new Response(offline, { status: 503, headers })));
});

// Every push must show something, or browsers end the subscription.
self.addEventListener("push", (event) => {
  const alert: Alert = event.data?.json();
  event.waitUntil(showAlert(self.registration, alert));
});

async function open(path: string): Promise<void> {
  const [latest] = await self.clients.matchAll({ type: "window" });
  if (!latest) return void (await self.clients.openWindow(path));
  latest.postMessage({ open: path });
  await latest.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

/** A browser may replace a subscription while no page is open. */
async function renew(): Promise<void> {
  const known = await fetchPushState();
  const renewed = await subscribeWith(self.registration.pushManager, known);
  await sendSubscription({ ...renewed, muted: known.muted });
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));
