import { useState } from "preact/hooks";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Setting } from "../../ui/Setting";

interface TestAlertProps {
  name: string;
  /** What to say once the service has taken it. */
  sent: string;
  send: () => Promise<void>;
}

/** A row that sends a test alert, and says what came of it. */
export function TestAlert({ name, sent, send }: TestAlertProps) {
  const { run, busy, refusal } = useAttempt();
  const [wasSent, setWasSent] = useState(false);
  async function test() {
    setWasSent(false);
    await send();
    setWasSent(true);
  }
  return (
    <Setting name={name} summary={<span role="status">{busy ? "Sending…" : wasSent && sent}</span>}>
      <Button small disabled={busy} onClick={() => run(test)}>
        Send a test alert
      </Button>
      <Problem refusal={refusal} />
    </Setting>
  );
}
