import { useSession } from "../play/session";
import type { Mission } from "../wire.gen";

/** The mission of whoever has the device. */
export function useMission(): Mission | undefined {
  const { device, connection } = useSession();
  const seat = device.holder.value;
  return seat && connection.game.value?.missions?.[seat];
}
