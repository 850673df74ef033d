import type { PushState, Subscription } from "../../wire.gen";

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** Subscribes the browser to push. A subscription that the server does not know is replaced: it may have expired, or be for another key. */
export async function subscribeWith(manager: PushManager, { key, endpoint: known }: PushState): Promise<Subscription> {
  const applicationServerKey = bytesOf(key);
  const old = await manager.getSubscription();
  if (old && old.endpoint !== known) await old.unsubscribe();
  const { endpoint = "", keys } = (await manager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  return { endpoint, p256dh: keys?.p256dh ?? "", auth: keys?.auth ?? "" };
}
