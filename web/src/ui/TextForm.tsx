import { useState } from "preact/hooks";
import { Problem, useAttempt } from "./attempt";
import { Button } from "./Button";

interface TextFormProps {
  label: string;
  /** The label of its button. */
  action: string;
  initial?: string;
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  /** If it is refused, the text stays and the form says why. */
  onSubmit: (text: string) => Promise<unknown>;
}

/** One field, and the button that sends it. */
export function TextForm({ label, action, initial = "", onSubmit, ...field }: TextFormProps) {
  const [text, setText] = useState(initial);
  const { run, busy, refusal } = useAttempt();
  function submit(event: Event) {
    event.preventDefault();
    run(() => onSubmit(text));
  }
  return (
    <form class="text-form" onSubmit={submit}>
      <input
        {...field}
        aria-label={label}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button small type="submit" disabled={busy || text === initial}>
        {action}
      </Button>
      <Problem refusal={refusal} />
    </form>
  );
}
