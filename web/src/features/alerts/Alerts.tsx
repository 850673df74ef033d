import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Setting, Switch } from "../../ui/Setting";
import type { AlertKind } from "../../wire.gen";
import { alertsOn, lacking, mutedKinds, muteKind, pushTrouble, sendTestAlert, setAlerts } from "./push";
import { TestAlert } from "./TestAlert";

const kinds: [AlertKind, string, string?][] = [
  ["turn", "Your turn"],
  ["answer", "Your answer is needed", "A salvo, a vote, a rematch, or your seat."],
  ["clock", "Your time is nearly up", "Also when it runs out, and when a game is paused."],
  ["talk", "A pact or a private line", "It says neither what nor from whom."],
  ["result", "The result"],
];

function state(): string {
  if (lacking.value) return lacking.value;
  if (!alertsOn.value) return "Be told when it is your turn, even with the page closed.";
  if (pushTrouble.value) return `Only of your move, and only while the game’s page is open. ${pushTrouble.value}`;
  return "On for all your games with other people, even with the page closed. None comes while you look at the game.";
}

export function AlertsDialog({ onClose }: { onClose: () => void }) {
  const { run, busy, refusal } = useAttempt();
  return (
    <Dialog title="Alerts" onClose={onClose}>
      <Switch
        name="Alerts on this device"
        summary={state()}
        on={alertsOn.value}
        disabled={!!lacking.value}
        onChange={(on) => busy || run(() => setAlerts(on))}
      />
      {alertsOn.value &&
        kinds.map(([kind, name, summary]) => (
          <Switch
            key={kind}
            {...{ name, summary }}
            on={!mutedKinds.value.includes(kind)}
            onChange={(on) => muteKind(kind, !on)}
          />
        ))}
      {alertsOn.value && (
        <TestAlert
          name="Do they arrive?"
          sent="Sent. If it does not show in a minute, check this device’s settings for notifications."
          send={sendTestAlert}
        />
      )}
      <Problem refusal={refusal} />
    </Dialog>
  );
}

/** Opens the alerts' settings. */
export function AlertsButton({ label = "Alerts" }: { label?: string }) {
  const [open, setOpen] = useState(false);
  if (!backend.alerts) return null;
  return (
    <>
      <Button small icon="bell" onClick={() => setOpen(true)}>
        {label}
        {alertsOn.value && pushTrouble.value && <Icon name="warning" size={16} />}
      </Button>
      {open && <AlertsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function AlertsRow() {
  if (!backend.alerts) return null;
  const on = pushTrouble.value
    ? `On only while the game’s page is open. ${pushTrouble.value}`
    : "On, even with the page closed.";
  return (
    <Setting name="Be told when it is your turn" summary={alertsOn.value ? on : "Alerts are off on this device."}>
      <AlertsButton />
    </Setting>
  );
}
