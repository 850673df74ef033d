import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { classes } from "./classes";

interface DialogProps {
  title: string;
  /** Called for Escape and the close button. Without it the dialog must be answered. */
  onClose?: () => void;
  /** The row of buttons at the foot. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, open while it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, actions, class: extra, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", extra)}
      aria-labelledby={titleId}
      closedby={onClose ? "any" : "none"}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
      </div>
      <div class="dialog-body">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
