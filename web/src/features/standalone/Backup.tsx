import { useEffect, useRef, useState } from "preact/hooks";
import { backend, type Standalone } from "../../backend";
import { refreshGames } from "../../screens/your-games/list";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { exportEverything, importEverything } from "./transfer";

function Safety({ standalone }: { standalone: Standalone }) {
  const [isProtected, setProtected] = useState(false);
  useEffect(() => void standalone.isProtected().then(setProtected), [standalone]);
  if (standalone.trouble.value === "refused") return "This browser refuses storage, so they go when this tab closes.";
  return isProtected
    ? "It has promised to keep them until you clear this site’s data."
    : "A browser may clear them when it is short of room, and Safari does after a week without a visit, unless the game is on the home screen.";
}

function Backup({ standalone, onClose }: { standalone: Standalone; onClose: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const { run, busy, refusal } = useAttempt();
  const [outcome, setOutcome] = useState("");
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    setOutcome("");
    run(async () => {
      setOutcome(await importEverything(standalone, file));
      await refreshGames();
    });
  };
  const actions = (
    <>
      <Button disabled={busy} onClick={() => picker.current?.click()}>
        Import a file
      </Button>
      <Button kind="primary" disabled={busy} onClick={() => run(() => exportEverything(standalone))}>
        Export everything
      </Button>
    </>
  );
  return (
    <Dialog title="Back up" class="standalone" actions={actions} onClose={onClose}>
      <p>
        Your games, record, puzzles, maps and set-ups are kept in this browser, and nowhere else.{" "}
        <Safety standalone={standalone} />
      </p>
      <p class="muted">One file holds them all. Importing it, here or on another device, only ever adds.</p>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      <p role="status">{outcome}</p>
      <Problem refusal={refusal} />
    </Dialog>
  );
}

/** Opens the export and import of everything, where that is all in the browser. */
export function BackupButton() {
  const [isOpen, setOpen] = useState(false);
  if (!backend.standalone) return null;
  return (
    <>
      <Button small icon="download" onClick={() => setOpen(true)}>
        Back up
      </Button>
      {isOpen && <Backup standalone={backend.standalone} onClose={() => setOpen(false)} />}
    </>
  );
}
