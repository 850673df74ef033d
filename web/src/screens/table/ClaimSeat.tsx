import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Setting } from "../../ui/Setting";
import type { Catalogue } from "../../wire.gen";
import { playerName } from "../home/setup";
import { fragment } from "./carry";

/** Offers the seat that the address brings a link for. It asks first: a chat app may open a link in a browser of its own. */
export function ClaimSeat({ catalogue, tableKey }: { catalogue: Catalogue; tableKey: string }) {
  const [isOver, setOver] = useState(false);
  const { run, busy, refusal } = useAttempt();
  const isSubstitute = fragment().has("substitute");
  const token = fragment().get("seat") ?? fragment().get("substitute");
  const { invitations } = backend;
  if (!invitations || !token || isOver) return null;
  function close() {
    history.replaceState(null, "", location.pathname);
    setOver(true);
  }
  const name = isSubstitute ? playerName.value : undefined;
  const isReady = !busy && name?.trim() !== "";
  const claim = () => isReady && run(() => invitations.claimSeat(tableKey, { token, name }).then(close));
  const actions = (
    <Button kind="primary" disabled={!isReady} onClick={claim}>
      Take the seat
    </Button>
  );
  return (
    <Dialog
      title={isSubstitute ? "Play as a substitute" : "Your seat, on this device"}
      actions={actions}
      onClose={close}
    >
      <p>
        This link works once, so use it in the browser that you will play in. The table is told that the seat has
        changed hands.
      </p>
      {isSubstitute && (
        <Setting name="Your name">
          <input
            aria-label="Your name"
            autocomplete="nickname"
            maxLength={catalogue.limits.nameLength}
            value={name}
            onInput={(event) => {
              playerName.value = event.currentTarget.value;
            }}
            onKeyDown={(event) => event.key === "Enter" && claim()}
          />
        </Setting>
      )}
      <Problem refusal={refusal} />
    </Dialog>
  );
}
