import { useState } from "preact/hooks";
import type { Standalone, StorageTrouble } from "../../backend";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { exportEverything } from "./transfer";

const warnings: Record<StorageTrouble, { title: string; text: string }> = {
  refused: {
    title: "This browser will not keep your games",
    text: "It refuses storage to this page. You can play, but your games go when this tab closes or reloads. To keep them, allow site data for this page, or export them with Back up on the home page before you leave.",
  },
  full: {
    title: "There is no room to save",
    text: "Your games are safe up to the last move that you saw, and cannot go on until there is room. Export them, and then delete some old games or free some space on this device.",
  },
  failing: {
    title: "This browser cannot save",
    text: "Its storage has failed, and no move can be made until it works again. Export your games, and then reload the page.",
  },
};

function Warning({ standalone, trouble }: { standalone: Standalone; trouble: StorageTrouble }) {
  const [dismissed, setDismissed] = useState(false);
  const { run, busy, refusal } = useAttempt();
  if (dismissed) return null;
  const dismiss = () => setDismissed(true);
  const isRefused = trouble === "refused";
  const actions = (
    <>
      <Button
        kind={isRefused ? "outline" : "primary"}
        disabled={busy}
        onClick={() => run(() => exportEverything(standalone))}
      >
        Export everything
      </Button>
      {isRefused && (
        <Button kind="primary" onClick={dismiss}>
          Play anyway
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={warnings[trouble].title} class="standalone" actions={actions} onClose={dismiss}>
      <p>{warnings[trouble].text}</p>
      <Problem refusal={refusal} />
    </Dialog>
  );
}

/** Says at once, on any screen, that games are not being kept. */
export function StorageWarning({ standalone }: { standalone: Standalone }) {
  const trouble = standalone.trouble.value;
  return trouble ? <Warning key={trouble} standalone={standalone} trouble={trouble} /> : null;
}
