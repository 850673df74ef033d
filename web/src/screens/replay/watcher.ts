import { navigate } from "../../router";
import type { Connection } from "../../table/connection";
import { replayPath } from "../../table/start";
import type { Seat } from "../../wire.gen";

/** Who has just left a game for its replay. It is in no address, since the browser's history is everybody's. */
let watcher: { key: string; seat?: Seat } | undefined;

/** Opens the replay of a running game. In fog it is shown as the holder of the device has seen it. */
export function watchReplay({ key, you, device }: Connection): void {
  watcher = { key, seat: you.peek()?.eyes && device.holder.peek() };
  navigate(replayPath(key));
}

/** The seat that `watchReplay` was called for. It is given once, so Back and a reload bring nobody's. */
export function takeWatcher(key: string): Seat | undefined {
  const seat = watcher?.key === key ? watcher.seat : undefined;
  watcher = undefined;
  return seat;
}
