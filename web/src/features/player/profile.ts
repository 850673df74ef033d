import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { connectionCount, type Devices } from "../../backend";
import { playerName } from "../../screens/home/setup";
import { useOnReturn } from "../../ui/onReturn";
import type { Profile } from "../../wire.gen";
import { keepSubscribed } from "../alerts/push";

/** What this device shares with the player's others. */
export const profile = signal<Profile>({});

/** The name that was last synchronised with the server. If `playerName` differs, it has been edited since. */
let agreed = playerName.peek();
const typingMs = 600;

async function sendName(devices: Devices): Promise<void> {
  const name = playerName.peek();
  await devices.setName(name);
  agreed = name;
}

/** Takes the name that another device has set, unless one has just been typed here. Throws a Refusal. */
export async function refreshProfile(devices: Devices): Promise<void> {
  const before = agreed;
  profile.value = await devices.profile();
  const { name, devices: deviceCount } = profile.value;
  if (!deviceCount || playerName.peek() === (name ?? "")) agreed = playerName.peek();
  else if (name && playerName.peek() === before) playerName.value = agreed = name;
  else await sendName(devices);
}

/** Failures are ignored: this runs again when the player next returns to the page. */
const catchUp = (devices: Devices) => Promise.allSettled([refreshProfile(devices), keepSubscribed()]);

/** Keeps the player's name, his alerts and the client itself in step with the server. It shows nothing. */
export function KeepInSync({ devices }: { devices: Devices }) {
  useOnReturn(() => catchUp(devices));
  const [name, connections] = [playerName.value, connectionCount.value];
  // The server may have been upgraded while a channel was reconnecting.
  useEffect(() => void (connections > 1 && catchUp(devices)), [connections]);
  useEffect(() => {
    if (!profile.peek().devices || name === agreed) return;
    const timer = setTimeout(() => sendName(devices).catch(() => {}), typingMs);
    return () => clearTimeout(timer);
  }, [name]);
  return null;
}
