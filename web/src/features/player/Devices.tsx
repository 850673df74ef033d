import { useState } from "preact/hooks";
import { backend, type Devices } from "../../backend";
import { playerName } from "../../screens/home/setup";
import { QrCode } from "../../table/Share";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Setting } from "../../ui/Setting";
import { TextForm } from "../../ui/TextForm";
import { count } from "../../ui/words";
import type { Catalogue, Linked, PlayerCode } from "../../wire.gen";
import { ConfirmLink, refreshIdentity } from "./Linking";
import { profile, refreshProfile } from "./profile";

interface DevicesProps {
  devices: Devices;
  catalogue: Catalogue;
  onClose: () => void;
}

function OwnCode({ devices, catalogue, onClose }: DevicesProps) {
  const [shown, setShown] = useState<PlayerCode>();
  const [asking, setAsking] = useState<"replace" | "leave">();
  const { run, busy, refusal } = useAttempt();
  const others = (profile.value.devices ?? 1) - 1;
  async function show(replace: boolean) {
    setShown(await devices.code(replace));
    await refreshProfile(devices);
  }
  async function leave() {
    await devices.unlink();
    playerName.value = "";
    await refreshIdentity(devices);
    onClose();
  }
  const summary = shown
    ? "Whoever has it can play as you. Keep a copy somewhere safe: it brings everything back if you lose this device."
    : "It brings all your games, your name and your record to another device, and keeps both in step.";
  return (
    <>
      <Setting name="Your private code" summary={summary}>
        {shown ? (
          <>
            <CopyField label="Your code" value={shown.code} />
            <CopyField label="Its link" value={`${catalogue.shareOrigin ?? location.origin}/#code=${shown.code}`} />
            {shown.qr && <QrCode src={shown.qr} />}
          </>
        ) : (
          <Button small disabled={busy} onClick={() => run(() => show(false))}>
            Show my code
          </Button>
        )}
        <Problem refusal={refusal} />
      </Setting>
      {(shown || refusal || others > 0) && (
        <>
          <Setting
            name={others > 0 ? `Shared with ${count(others, "other device")}` : "On no other device yet"}
            summary="A new code shuts out all but this one."
          >
            <Button small onClick={() => setAsking("replace")}>
              Replace the code
            </Button>
          </Setting>
          <Setting name="Not your device?">
            <Button small onClick={() => setAsking("leave")}>
              Forget me here
            </Button>
          </Setting>
        </>
      )}
      {asking === "replace" && (
        <Confirm
          title="Replace your code?"
          action="Replace it"
          onConfirm={() => show(true)}
          onClose={() => setAsking(undefined)}
        >
          The old one stops working, and every other device is shut out of your games until it is given the new one.
        </Confirm>
      )}
      {asking === "leave" && (
        <Confirm title="Forget you here?" action="Forget me" onConfirm={leave} onClose={() => setAsking(undefined)}>
          Your games leave this device. {others > 0 ? "Your other devices keep them, and your" : "Only your"} code
          brings them back.
        </Confirm>
      )}
    </>
  );
}

function EnterCode({ devices, onClose }: Omit<DevicesProps, "catalogue">) {
  const [found, setFound] = useState<{ code: string; preview: Linked }>();
  return (
    <Setting name="Are your games on another device?" summary="Show the code there, and enter it here.">
      <TextForm
        label="Code from another device"
        placeholder="ABCD-EFGH-JKLM-NP23"
        action="Go on"
        required
        onSubmit={async (code) => setFound({ code, preview: await devices.link({ code, preview: true }) })}
      />
      {found && <ConfirmLink devices={devices} {...found} onClose={onClose} />}
    </Setting>
  );
}

/** Opens the player's code, and the field for one from elsewhere. */
export function DevicesButton({ catalogue }: { catalogue: Catalogue }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const { devices } = backend;
  if (!devices) return null;
  return (
    <>
      <Button small icon="phone" onClick={() => setOpen(true)}>
        Your code
      </Button>
      {open && (
        <Dialog title="Your games on any device" onClose={close}>
          <OwnCode devices={devices} catalogue={catalogue} onClose={close} />
          <EnterCode devices={devices} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

/** Offers the code to one who joins a long game, whose seat would otherwise hang on this browser's cookie for weeks. */
export function CodeRow({ catalogue }: { catalogue: Catalogue }) {
  if (!backend.devices) return null;
  return (
    <Setting
      name="Keep a way back to your seat"
      summary="This is a long game. Save your code, in case this browser forgets you."
    >
      <DevicesButton catalogue={catalogue} />
    </Setting>
  );
}
