import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { looking } from "../../features/alerts/looking";
import { alertWithoutPush, clearAlerts } from "../../features/alerts/push";
import type { Visit } from "../../table/visit";
import { nameOf } from "../../ui/seats";

const appName = "Nuclear Risk";

/** What the viewer must do now, in a few words. It reads the latest update, because playback may lag in a hidden tab. */
function callToAction({ connection, table, you }: Visit): string | undefined {
  const { asked, askedStep } = connection.device;
  if (!asked.value || table.phase !== "playing") return undefined;
  if (askedStep.value === "intercept") return "Incoming strike";
  return you.seats.length > 1 ? `${nameOf(table.seats, asked.value)}’s move` : "Your move";
}

/** Tells the server whether anybody is looking, since it sends no alerts to one who is. */
function useLooking({ connection, you: { ref } }: Visit): void {
  // This uses a signal effect, because a hidden page delays rendering, and a phone that is being locked never renders.
  useEffect(
    () =>
      effect(() => {
        // A socket that fails is replaced, and the new one is told.
        if (ref && connection.state.value === "open") connection.request({ looking: looking.value }).catch(() => {});
        if (ref && looking.value) clearAlerts(ref);
      }),
    [connection, ref],
  );
}

/** Says in the tab's title, and by an alert if nobody is looking, that it is the viewer's move. */
export function useAttention(visit: Visit): void {
  const { table, you, connection } = visit;
  const call = callToAction(visit);
  const state = call
    ? `● ${call}`
    : { lobby: "Lobby", playing: "", finished: table.scenario?.task ? "" : "Game over" }[table.phase];
  const title = table.title ?? appName;
  useLooking(visit);
  useEffect(() => {
    document.title = state ? `${state} · ${title}` : title;
    return () => {
      document.title = appName;
    };
  }, [state, title]);
  useEffect(() => {
    if (!call || !you.ref || looking.peek()) return;
    const step = connection.device.askedStep.peek();
    const kind = step === "intercept" || step === "doomsday" ? "answer" : "turn";
    alertWithoutPush({ kind, ref: you.ref, topic: "move", title, text: call });
  }, [call]);
}
