import { useState } from "preact/hooks";
import { QrCode, sharedLink } from "../lobby/Share";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Setting, Switch } from "../ui/Setting";
import type { Reply } from "../wire.gen";
import { canNotify, notifying, setNotifying } from "./attention";
import type { Visit } from "./visit";

/** Rows that the lobby and the menu both have. */

export function WatchLink({ visit: { catalogue, you } }: { visit: Visit }) {
  const link = sharedLink(catalogue, you.watchKey);
  if (!link) return null;
  return (
    <Setting name="Watching" summary="Anybody with this link can watch, and sees nobody’s cards.">
      <CopyField label="Watch link" value={link} />
    </Setting>
  );
}

export function CarrySeat({ visit: { catalogue, connection, you } }: { visit: Visit }) {
  const [{ token, qr }, setPass] = useState<Partial<Reply>>({});
  const { run, refusal } = useAttempt();
  const link = you.key && sharedLink(catalogue, you.key);
  if (!link || you.seats.length === 0) return null;
  const ask = () => run(async () => setPass(await connection.request({ carry: true })));
  const summary = token
    ? "Open this on your other device. It works once, and gives your seat to whoever opens it."
    : "Go on from your phone, or from another browser.";
  return (
    <Setting name="Play on another device" summary={summary}>
      {token ? (
        <CopyField label="Private link" value={`${link}#carry=${encodeURIComponent(token)}`} />
      ) : (
        <Button small onClick={ask}>
          Get a private link
        </Button>
      )}
      {qr && <QrCode src={qr} />}
      <Problem refusal={refusal} />
    </Setting>
  );
}

export function NotifySwitch() {
  const [asked, setAsked] = useState(false);
  const blocked = asked && Notification.permission === "denied";
  const whenOn = blocked ? "This browser blocks notifications from this page." : "While you are in another window.";
  return (
    <Switch
      name="Notify me when it is my move"
      summary={canNotify ? whenOn : "This browser allows that only over HTTPS. The tab’s title still tells you."}
      on={canNotify && notifying.value}
      disabled={!canNotify}
      onChange={(on) => setNotifying(on).then(() => setAsked(true))}
    />
  );
}

export function HintsSwitch({ visit: { connection, table } }: { visit: Visit }) {
  const { run, refusal } = useAttempt();
  return (
    <>
      <Switch
        name="Allow hints"
        summary="Anybody may ask the strongest bot for a move."
        on={table.hints}
        onChange={(allowHints) => run(() => connection.request({ allowHints }))}
      />
      <Problem refusal={refusal} />
    </>
  );
}
