import { useEffect } from "preact/hooks";
import { preference } from "../ui/preference";
import { nameOf } from "../ui/seats";
import type { Visit } from "./visit";

const appName = "Nuclear Risk";

export const notifying = preference("notify", false);

/** Browsers offer notifications only over HTTPS and on localhost. */
export const canNotify = isSecureContext && "Notification" in window;

/** Turns notifications on, if the browser and its user agree, or off. */
export async function setNotifying(on: boolean): Promise<void> {
  notifying.value = on && (await Notification.requestPermission()) === "granted";
}

function notify(body: string, tag: string): Notification | undefined {
  try {
    const notification = new Notification(appName, { body, tag, icon: "/icon.svg" });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Some phones show notifications only for installed apps.
    return undefined;
  }
}

/** What the table wants of the viewer. It follows the server, since a hidden tab's playback may lag. */
function callToAct({ connection, table, you }: Visit): string | undefined {
  const legal = connection.game.value?.legal;
  if (!legal || table.phase !== "playing") return undefined;
  if (legal.step === "intercept") return "Incoming strike";
  return you.seats.length > 1 ? `${nameOf(table.seats, legal.seat)}’s move` : "Your move";
}

/** Says in the tab's title, and by notification if the page is not in front, that it is the viewer's move. */
export function useAttention(visit: Visit): void {
  const call = callToAct(visit);
  const state = call ? `● ${call}` : { lobby: "Lobby", playing: "", finished: "Game over" }[visit.table.phase];
  useEffect(() => {
    document.title = state ? `${state} · ${appName}` : appName;
    return () => {
      document.title = appName;
    };
  }, [state]);
  useEffect(() => {
    if (!call || !canNotify || !notifying.peek() || document.hasFocus()) return;
    const notification = notify(call, visit.connection.key);
    return () => notification?.close();
  }, [call]);
}
