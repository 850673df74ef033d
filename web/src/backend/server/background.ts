/** What the service worker asks of the server. It has no page, so it cannot use the rest of this folder. */
import type { PushState, Subscription } from "../../wire.gen";
import { pushUrl } from "./urls";

export const fetchPage = (request: Request): Promise<Response> => fetch(request);

export const fetchPushState = async (): Promise<PushState> => (await fetch(pushUrl)).json();

export async function sendSubscription(subscription: Subscription): Promise<void> {
  await fetch(pushUrl, { method: "PUT", body: JSON.stringify(subscription) });
}
