import { useState } from "preact/hooks";
import { backend } from "../../../backend";
import { AlertsDialog } from "../../../features/alerts/Alerts";
import { alertsOn } from "../../../features/alerts/push";
import { isLong } from "../../../table/clocks";
import { isOut, type Visit } from "../../../table/visit";
import { Button, IconButton } from "../../../ui/Button";
import { preference } from "../../../ui/preference";
import { Setting } from "../../../ui/Setting";
import { nameOf } from "../../../ui/seats";
import { roughly } from "../../../ui/time";
import { pauseInWords } from "../menu/Pause";
import { Notice } from "../panels/Notices";

/** What the playing screen says of a game that lasts. */

export function Paused({ visit }: { visit: Visit }) {
  const { pause } = visit.table;
  const [dismissed, setDismissed] = useState<number>();
  if (!pause || pause.until === dismissed) return null;
  return (
    <Notice>
      <p>
        <b>{pauseInWords(visit, pause)}</b> Moves can still be made.
      </p>
      <IconButton icon="close" label="Dismiss the pause’s notice" onClick={() => setDismissed(pause.until)} />
    </Notice>
  );
}

/** The menu's row for what is left in each bank. */
export function SpareTime({ visit }: { visit: Visit }) {
  const { seats } = visit.table;
  const deadline = visit.connection.deadline.value;
  const running = deadline ? deadline.endsAt - performance.now() : Number.POSITIVE_INFINITY;
  const banks = seats
    .filter((sitter) => sitter.kind === "person" && !sitter.resigned && !isOut(visit, sitter))
    .map(({ seat, bankMs = 0 }) => {
      const left = seat === deadline?.seat && deadline.bankMs ? Math.min(bankMs, running) : bankMs;
      return `${nameOf(seats, seat)}: ${left > 0 ? roughly(left) : "none"}`;
    });
  return <Setting name="Spare time left" summary={banks.join(" · ")} />;
}

const declined = preference("alerts-declined", false);

/** Offers alerts to one who has just begun to wait, perhaps for days. */
export function OfferAlerts({ visit: { catalogue, connection, table, you } }: { visit: Visit }) {
  const [isOpen, setOpen] = useState(false);
  const decline = () => {
    declined.value = true;
  };
  if (!backend.alerts) return null;
  if (isOpen) return <AlertsDialog onClose={() => setOpen(false)} />;
  if (
    !isLong(table.clock, catalogue) ||
    !you.ending ||
    connection.device.asked.value ||
    alertsOn.value ||
    declined.value
  )
    return null;
  return (
    <Notice>
      <p>Be told when it is your turn, with this page closed.</p>
      <Button small icon="bell" onClick={() => setOpen(true)}>
        Alerts
      </Button>
      <IconButton icon="close" label="Do not offer alerts again" onClick={decline} />
    </Notice>
  );
}
