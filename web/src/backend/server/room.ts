import { computed, signal } from "@preact/signals";
import type { Catalogue, Room } from "../../wire.gen";
import type { RoomAccess } from "../types";
import { json } from "./http";
import { root } from "./urls";

const known = signal<Room>({});
const shareOrigin = computed(() => known.value.shareOrigin);
let latest = 0;

async function ask(method: string): Promise<void> {
  const asked = ++latest;
  const answer = await json<Room>(method, `${root}/room`);
  // A refresh that set out before a press must not undo it.
  if (asked === latest || method !== "GET") known.value = answer;
}

export const room: RoomAccess = {
  maySwitch: computed(() => Boolean(known.value.maySwitch)),
  refresh: () => ask("GET"),
  setOpen: (open) => ask(open ? "PUT" : "DELETE"),
};

/** Makes the catalogue's `shareOrigin` read a signal, so that every link on the screen follows the room. */
export function followRoom(catalogue: Catalogue): Catalogue {
  known.value = { shareOrigin: catalogue.shareOrigin };
  return Object.defineProperty(catalogue, "shareOrigin", { get: () => shareOrigin.value, enumerable: true });
}
