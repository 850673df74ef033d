import { useId, useState } from "preact/hooks";
import { backend, type Passphrase } from "../../backend";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

function Prompt({ lock }: { lock: Passphrase }) {
  const [passphrase, setPassphrase] = useState("");
  const { run, busy, refusal } = useAttempt();
  const formId = useId();
  function unlock(event: Event) {
    event.preventDefault();
    run(() => lock.unlock(passphrase));
  }
  const actions = (
    <Button type="submit" form={formId} kind="primary" disabled={busy}>
      Continue
    </Button>
  );
  return (
    <Dialog title="This server has a passphrase" actions={actions} onClose={() => lock.cancel()}>
      <form id={formId} class="passphrase" onSubmit={unlock}>
        <p class="muted">
          Ask whoever runs it. You need it once on this device, to open games of your own. An invitation needs only its
          link.
        </p>
        <input
          aria-label="Passphrase"
          placeholder="Passphrase"
          autofocus
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          required
          value={passphrase}
          onInput={(event) => setPassphrase(event.currentTarget.value)}
        />
        <Problem refusal={refusal} />
      </form>
    </Dialog>
  );
}

/** Appears when the server asks for its passphrase. What was asked for then goes ahead. */
export function PassphrasePrompt() {
  return backend.passphrase?.isWanted.value ? <Prompt lock={backend.passphrase} /> : null;
}
