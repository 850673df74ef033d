import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { MessageScreen } from "./MessageScreen";

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

interface LaterProps<Props> {
  load: Load<Props>;
  props: Props;
  isScreen: boolean;
}

function Later<Props extends object>({ load, props, isScreen }: LaterProps<Props>) {
  const [module, setModule] = useState<Awaited<ReturnType<Load<Props>>> | "missing" | "dismissed">();
  useEffect(() => void load().then(setModule, () => setModule("missing")), []);
  if (typeof module === "object") return <module.default {...props} />;
  if (module !== "missing") return isScreen ? <MessageScreen /> : null;
  // Only a reload helps: a browser remembers an import that failed, and an upgrade renames the parts.
  const reload = (
    <Button kind="primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  const [title, why] = ["This cannot be shown", <p key="why">Part of the game could not be fetched.</p>];
  return isScreen ? (
    <MessageScreen title={title}>
      {why}
      {reload}
    </MessageScreen>
  ) : (
    <Dialog title={title} actions={reload} onClose={() => setModule("dismissed")}>
      {why}
    </Dialog>
  );
}

/** Shows a screen whose script is fetched only when it is first needed. It is its module's default export. */
export function later<Props extends object>(load: Load<Props>, props: Props) {
  return <Later key={String(load)} {...{ load, props }} isScreen />;
}

/** The same for a panel or a dialog, which shows nothing meanwhile. */
export function laterPart<Props extends object>(load: Load<Props>, props: Props) {
  return <Later key={String(load)} {...{ load, props }} isScreen={false} />;
}
