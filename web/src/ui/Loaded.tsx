import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem, useAttempt } from "./attempt";
import { Button } from "./Button";
import { MessageScreen } from "./MessageScreen";

interface LoadedProps<T> {
  /** Called once: give the component a key to load something else. */
  load: () => Promise<T>;
  children: (value: T) => ComponentChildren;
}

/** A screen that needs something from the server first. */
export function Loaded<T>({ load, children }: LoadedProps<T>) {
  const [loaded, setLoaded] = useState<{ value: T }>();
  const { run, refusal } = useAttempt();
  const start = () => run(async () => setLoaded({ value: await load() }));
  useEffect(() => void start(), []);
  if (loaded) return <>{children(loaded.value)}</>;
  if (!refusal) return <MessageScreen />;
  return (
    <MessageScreen title="This cannot be shown">
      <Problem refusal={refusal} />
      <Button kind="primary" onClick={start}>
        Try again
      </Button>
    </MessageScreen>
  );
}
