import { useEffect, useState } from "preact/hooks";
import type { Devices } from "../../backend";
import { playerName } from "../../screens/home/setup";
import { refreshGames } from "../../screens/your-games/list";
import { Problem, useAttempt } from "../../ui/attempt";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { count, isolate } from "../../ui/words";
import type { Linked } from "../../wire.gen";
import { keepSubscribed } from "../alerts/push";
import { refreshProfile } from "./profile";

/** Reads again all that depends on who this device is. */
export async function refreshIdentity(devices: Devices): Promise<void> {
  keepSubscribed();
  await Promise.all([refreshProfile(devices), refreshGames()]);
}

function consequence({ brought, left }: Linked): string {
  if (left) return `The ${count(left, "game")} here now will stay with your other devices, and leave this one.`;
  if (!brought) return "";
  return `The ${count(brought, "game")} here now will join them for good.`;
}

interface ConfirmLinkProps {
  devices: Devices;
  code: string;
  preview: Linked;
  onClose: () => void;
}

/** Says what a code would do to this device, and does it if the player agrees. */
export function ConfirmLink({ devices, code, preview, onClose }: ConfirmLinkProps) {
  const { name, games, already } = preview;
  if (already) {
    return (
      <Dialog title="Nothing to bring" onClose={onClose}>
        <p>That is this device’s own code. Open its link, or enter it, on the other device.</p>
      </Dialog>
    );
  }
  async function link() {
    await devices.link({ code });
    if (name || preview.left) playerName.value = name ?? "";
    await refreshIdentity(devices);
  }
  return (
    <Confirm
      title={name ? `Play as ${isolate(name)} here?` : "Bring your games here?"}
      action="Bring them here"
      onConfirm={link}
      onClose={onClose}
    >
      This code has {count(games, "game")}. This device will share them, the name and the record from now on.{" "}
      {consequence(preview)} Go on only if the code is your own: whoever has it can play your seats.
    </Confirm>
  );
}

/** Takes up a code that the address has brought, and takes it out of the address. */
export function LinkFromAddress({ devices }: { devices: Devices }) {
  const [found, setFound] = useState<{ code: string; preview: Linked }>();
  const { run, refusal, dismiss } = useAttempt();
  useEffect(() => {
    function read() {
      const code = new URLSearchParams(location.hash.slice(1)).get("code");
      if (!code) return;
      history.replaceState(null, "", location.pathname);
      run(async () => setFound({ code, preview: await devices.link({ code, preview: true }) }));
    }
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  if (found) return <ConfirmLink devices={devices} {...found} onClose={() => setFound(undefined)} />;
  return refusal ? (
    <Dialog title="That link does not work" onClose={dismiss}>
      <Problem refusal={refusal} />
    </Dialog>
  ) : null;
}
