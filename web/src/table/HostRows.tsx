import { backend } from "../backend";
import { TestAlert } from "../features/alerts/TestAlert";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Setting } from "../ui/Setting";
import { TextForm } from "../ui/TextForm";
import type { Visit } from "./visit";

/** The host's rows that the lobby and the menu both have. */

export function TitleRow({ visit: { catalogue, connection, table } }: { visit: Visit }) {
  return (
    <Setting name="Title" summary="Everybody’s list and alerts call the game by it.">
      <TextForm
        key={table.title}
        label="Title"
        action="Save"
        initial={table.title}
        maxLength={catalogue.limits.titleLength}
        onSubmit={(title) => connection.request({ title })}
      />
    </Setting>
  );
}

export function WebhookRow({ visit: { connection, table, you } }: { visit: Visit }) {
  const { run, refusal } = useAttempt();
  const name = "Your group’s channel";
  if (table.webhook) {
    const { alerts } = backend;
    const { key } = you;
    return (
      <>
        <Setting name={name} summary={`A channel at ${table.webhook} hears whose turn it is, and the result.`}>
          <Button small onClick={() => run(() => connection.request({ webhook: "" }))}>
            Disconnect
          </Button>
          <Problem refusal={refusal} />
        </Setting>
        {alerts && key && (
          <TestAlert
            name="Does the channel hear?"
            sent="The channel has taken it."
            send={() => alerts.testChannel(key)}
          />
        )}
      </>
    );
  }
  return (
    <Setting
      name={name}
      summary="Paste a Discord or Slack webhook, or the address of an ntfy topic. It hears whose turn it is, and the result."
    >
      <TextForm
        label="Webhook address"
        placeholder="https://"
        action="Connect"
        onSubmit={(webhook) => connection.request({ webhook })}
      />
    </Setting>
  );
}
