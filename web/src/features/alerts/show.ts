import { localTime } from "../../ui/time";
import type { Alert } from "../../wire.gen";

/** The page of the game that an alert is about. */
export const pathOfRef = (ref: string) => `/g/${ref}`;

/** Shows an alert, from a page or from the service worker. Phones allow no other way. */
export function showAlert(worker: ServiceWorkerRegistration, { ref, topic, title, text, due }: Alert): Promise<void> {
  const options = {
    body: due ? `${text} You have until ${localTime(due)}.` : text,
    tag: `${ref} ${topic}`,
    // Without this, a notification that replaces another makes no sound.
    renotify: true,
    data: ref ? pathOfRef(ref) : "/games",
    icon: "/icon-192.png",
    badge: "/badge.png",
  };
  return worker.showNotification(title, options);
}
