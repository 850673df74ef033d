import { backend } from "../../backend";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { useOnReturn } from "../../ui/onReturn";
import { Setting } from "../../ui/Setting";
import type { Catalogue } from "../../wire.gen";

/** Lets the host's network join, and closes it again. It shows only at the server's own machine. */
export function RoomSwitch({ catalogue }: { catalogue: Catalogue }) {
  const { room } = backend;
  const { run, busy, refusal } = useAttempt();
  // Another tab may have switched it, and a restart closes it. If the server is away, what was last known stands.
  useOnReturn(() => room?.refresh().catch(() => undefined));
  if (!room?.maySwitch.value) return null;
  const address = catalogue.shareOrigin;
  const summary = address
    ? `Anybody on your network can reach this server, at ${address}. Closing disconnects them, and keeps their seats.`
    : "Those on your Wi-Fi can then scan a code to take a seat. It lasts until you close it, or the server stops.";
  return (
    <Setting name="Friends in the room" summary={summary}>
      <Button small disabled={busy} onClick={() => run(() => room.setOpen(!address))}>
        {address ? "Close to my network" : "Let my network join"}
      </Button>
      <Problem refusal={refusal} />
    </Setting>
  );
}
