import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

/** Warns that the browser refuses the cookie, without which the server cannot tell which seats are its own. */
export function CookieWarning() {
  const [dismissed, setDismissed] = useState(false);
  if (!backend.cookie?.isRefused.value || dismissed) return null;
  const dismiss = () => setDismissed(true);
  const actions = (
    <>
      <Button onClick={dismiss}>Only watch</Button>
      <Button kind="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </>
  );
  return (
    <Dialog title="This browser refuses the game’s cookie" actions={actions} onClose={dismiss}>
      <p>
        That cookie is how the server knows which seats are yours, so without it you can only watch. Allow cookies for{" "}
        <b>{location.hostname}</b>, or clear those that it has, and reload.
      </p>
    </Dialog>
  );
}
