import { computed, signal } from "@preact/signals";
import { backend, Refusal } from "../../backend";
import { navigate } from "../../router";
import { preference } from "../../ui/preference";
import type { Alert, AlertKind } from "../../wire.gen";
import { abilities, needs } from "./needs";
import { showAlert } from "./show";
import { subscribeWith } from "./subscription";

const wanted = preference("notify", false);
export const mutedKinds = preference<AlertKind[]>("muted-alerts", []);

/** The player can change the browser's permissions at any time, so this is read again whenever he returns to the page. */
const able = signal(abilities());
export const lacking = computed(() => needs(able.value));
export const alertsOn = computed(() => wanted.value && able.value.permission === "granted" && !lacking.value);

/** Why alerts come only while a page is open, if that is so. */
export const pushTrouble = signal("");

let registration: Promise<ServiceWorkerRegistration | undefined> = Promise.resolve(undefined);

/** Installs the service worker, if the backend has alerts and the browser has service workers. */
export function startServiceWorker(): void {
  if (!backend.alerts || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<{ open: string }>) => navigate(data.open);
  registration = backend.alerts.installServiceWorker();
}

const noService = "This browser could not reach its push service.";

async function subscribe(): Promise<void> {
  able.value = abilities();
  const worker = alertsOn.value && (await registration);
  const { alerts } = backend;
  if (!worker || !alerts) return;
  try {
    const known = await alerts.pushState();
    const subscription = await subscribeWith(worker.pushManager, known);
    const muted = mutedKinds.value;
    const isKnown =
      subscription.endpoint === known.endpoint && `${muted.toSorted()}` === `${known.muted?.sort() ?? ""}`;
    if (!isKnown) await alerts.subscribe({ ...subscription, muted });
    pushTrouble.value =
      known.trouble && subscription.endpoint === known.endpoint
        ? `The last alert did not arrive. ${known.trouble}`
        : "";
  } catch (thrown) {
    pushTrouble.value = thrown instanceof Refusal ? thrown.message : noService;
  }
}

let subscribing = Promise.resolve();

/** Tells the server where to send alerts, and which, if it does not know. Calls run one after another, so the last choice wins. */
export function keepSubscribed(): Promise<void> {
  subscribing = subscribing.then(subscribe);
  return subscribing;
}

/** Call it from a click handler: browsers ask for permission only then. Throws a Refusal. */
export async function setAlerts(on: boolean): Promise<void> {
  if (!on) {
    await subscribing;
    await backend.alerts?.unsubscribe();
    wanted.value = false;
    pushTrouble.value = "";
    await (await (await registration)?.pushManager?.getSubscription())?.unsubscribe();
    return;
  }
  wanted.value = (await Notification.requestPermission()) === "granted";
  await keepSubscribed();
}

/** Throws a Refusal that says why it did not arrive. */
export async function sendTestAlert(): Promise<void> {
  await keepSubscribed();
  // Its outcome may end the trouble, or the subscription.
  await backend.alerts?.testDevice().finally(keepSubscribed);
}

export function muteKind(kind: AlertKind, muted: boolean): void {
  mutedKinds.value = [...mutedKinds.value.filter((other) => other !== kind), ...(muted ? [kind] : [])];
  keepSubscribed();
}

/** Shows an alert from the page itself, if none can be pushed. */
export async function alertWithoutPush(alert: Alert): Promise<void> {
  const worker = await registration;
  if (!worker || !alertsOn.peek() || !pushTrouble.peek() || mutedKinds.peek().includes(alert.kind)) return;
  await showAlert(worker, alert);
}

/** Takes away the alerts of a game that is being looked at. */
export async function clearAlerts(ref: string): Promise<void> {
  const shown = alertsOn.peek() ? await (await registration)?.getNotifications() : [];
  for (const notification of shown ?? []) if (notification.tag.startsWith(ref)) notification.close();
}
