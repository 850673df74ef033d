import { signal } from "@preact/signals";
import { type ComponentProps, type ComponentType, createElement } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { MessageScreen } from "./MessageScreen";

type Screens = typeof import("../screens/later");

const screens = signal<Screens | undefined>(undefined);

interface LaterProps {
  name: keyof Screens;
  props: object;
  isScreen: boolean;
}

function Later({ name, props, isScreen }: LaterProps) {
  const [isMissing, setMissing] = useState(false);
  useEffect(() => {
    import("../screens/later").then(
      (fetched) => {
        screens.value = fetched;
      },
      () => setMissing(true),
    );
  }, []);
  // The callers below have matched the props to the name.
  if (screens.value) return createElement(screens.value[name] as ComponentType<object>, props);
  if (!isMissing) return isScreen ? <MessageScreen /> : null;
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
    <Dialog title={title} actions={reload} onClose={() => setMissing(false)}>
      {why}
    </Dialog>
  );
}

/** Shows one of the screens whose script is fetched only when it is first needed. */
export function later<Name extends keyof Screens>(name: Name, props: ComponentProps<Screens[Name]> & object) {
  return <Later key={name} {...{ name, props }} isScreen />;
}

/** The same for a panel or a dialog, which shows nothing meanwhile. */
export function laterPart<Name extends keyof Screens>(name: Name, props: ComponentProps<Screens[Name]> & object) {
  return <Later key={name} {...{ name, props }} isScreen={false} />;
}
