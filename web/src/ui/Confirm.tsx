import type { ComponentChildren } from "preact";
import { Problem, useAttempt } from "./attempt";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface ConfirmProps {
  title: string;
  /** The label of the button that does it. */
  action: string;
  /** If it is refused, the dialog stays open and says why. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const { run, busy, refusal } = useAttempt();
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" disabled={busy} onClick={() => run(() => onConfirm().then(onClose))}>
            {action}
          </Button>
        </>
      }
    >
      <p>{children}</p>
      <Problem refusal={refusal} />
    </Dialog>
  );
}
