import { useState } from "preact/hooks";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Setting, Switch } from "../ui/Setting";
import type { Reply } from "../wire.gen";
import { PrivateLink, sharedLink } from "./Share";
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
  const [pass, setPass] = useState<Reply>();
  const { run, refusal } = useAttempt();
  if (!catalogue.shareOrigin || you.seats.length === 0) return null;
  const ask = () => run(async () => setPass(await connection.request({ carry: true })));
  const summary = pass
    ? "Open this on your other device. It works once, within an hour, and gives your seat to whoever opens it."
    : "Carry this one seat to another. Your code, on the home page, brings all your games.";
  return (
    <Setting name="Play on another device" summary={summary}>
      {pass ? (
        <PrivateLink label="Private link" {...{ catalogue, you }} reply={pass} />
      ) : (
        <Button small onClick={ask}>
          Get a private link
        </Button>
      )}
      <Problem refusal={refusal} />
    </Setting>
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

export function ThreatsSwitch({ visit: { connection, table } }: { visit: Visit }) {
  const { run, refusal } = useAttempt();
  if (!table.rules.weapons) return null;
  return (
    <>
      <Switch
        name="Warn of a wipe-out"
        summary="Everybody is told whose weapons could wipe out whom."
        on={!table.threatsHidden}
        onChange={(on) => run(() => connection.request({ hideThreats: !on }))}
      />
      <Problem refusal={refusal} />
    </>
  );
}
