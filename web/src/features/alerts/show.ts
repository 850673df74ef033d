import { localTime } from "../../ui/time";
import type { Alert } from "../../wire.gen";

/** The page of the game that an alert is about. */
export const pathOfRef = (ref: string) => `/g/${ref}`;

/** Shows an alert, from a page or from the service worker. Phones allow no other way. */
export async function showAlert(
  worker: ServiceWorkerRegistration,
  { ref, topic, title, text, due }: Alert,
): Promise<void> {
  const options = {
    body: due ? `${text} You have until ${localTime(due)}.` : text,
    tag: `${ref} ${topic}`,
    // Without this, a notification that replaces another makes no sound.
    renotify: true,
    data: ref ? pathOfRef(ref) : "/games",
    icon: "/icon-192.png",
    badge: "/badge.png",
  };
  // Safari keeps a tag but does not replace by it. Whatever goes wrong here, the new alert must still be shown.
  const shown = await worker.getNotifications().catch(() => []);
  for (const stale of shown) if (stale.tag === options.tag) stale.close();
  return worker.showNotification(title, options);
}
