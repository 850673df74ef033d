import type { Mission } from "../../../wire.gen";
import { useSession } from "../session";
import { missionText } from "./MissionCard";

/** The mission of whoever has the device. */
export function useMission(): Mission | undefined {
  const { device, connection } = useSession();
  const seat = device.holder.value;
  const mission = seat && connection.game.value?.missions?.[seat];
  return mission && { ...mission, text: missionText(mission, connection.table.value?.seats) };
}
