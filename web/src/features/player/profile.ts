import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, connectionCount } from "../../backend/api";
import { playerName } from "../../screens/home/setup";
import { useOnReturn } from "../../ui/onReturn";
import type { Profile } from "../../wire.gen";
import { keepSubscribed } from "../alerts/push";

/** What this device shares with the player's others. */
export const profile = signal<Profile>({});

/** The name that was last synchronised with the server. If `playerName` differs, it has been edited since. */
let agreed = playerName.peek();
const typingMs = 600;

async function sendName(): Promise<void> {
  const name = playerName.peek();
  await api.setName(name);
  agreed = name;
}

/** Takes the name that another device has set, unless one has just been typed here. Throws a Refusal. */
export async function refreshProfile(): Promise<void> {
  const before = agreed;
  profile.value = await api.profile();
  const { name, devices } = profile.value;
  if (!devices || playerName.peek() === (name ?? "")) agreed = playerName.peek();
  else if (name && playerName.peek() === before) playerName.value = agreed = name;
  else await sendName();
}

/** Failures are ignored: this runs again when the player next returns to the page. */
const catchUp = () => Promise.allSettled([refreshProfile(), keepSubscribed()]);

/** Keeps the player's name, his alerts and the client itself in step with the server. It shows nothing. */
export function KeepInSync() {
  useOnReturn(catchUp);
  const [name, sockets] = [playerName.value, connectionCount.value];
  // A socket that has had to open again may have found an upgraded server.
  useEffect(() => void (sockets > 1 && catchUp()), [sockets]);
  useEffect(() => {
    if (!profile.peek().devices || name === agreed) return;
    const timer = setTimeout(() => sendName().catch(() => {}), typingMs);
    return () => clearTimeout(timer);
  }, [name]);
  return null;
}
