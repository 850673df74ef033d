import { useId, useState } from "preact/hooks";
import { playerName } from "../screens/home/setup";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Sitter } from "../wire.gen";
import type { Visit } from "./visit";

interface RenameProps {
  visit: Visit;
  sitter: Sitter;
}

function RenameDialog({ visit, sitter, onClose }: RenameProps & { onClose: () => void }) {
  const [name, setName] = useState(sitter.name);
  const { run, busy, refusal } = useAttempt();
  const formId = useId();
  function save(event: Event) {
    event.preventDefault();
    run(async () => {
      await visit.connection.request({ sit: { seat: sitter.seat, name } });
      if (visit.you.seats.length === 1) playerName.value = name;
      onClose();
    });
  }
  const actions = (
    <Button type="submit" form={formId} kind="primary" disabled={busy}>
      Save
    </Button>
  );
  return (
    <Dialog title="Change your name" {...{ actions, onClose }}>
      <form id={formId} class="rename" onSubmit={save}>
        <input
          aria-label="New name"
          autofocus
          autocomplete="nickname"
          required
          maxLength={visit.catalogue.limits.nameLength}
          value={name}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </form>
      <Problem refusal={refusal} />
    </Dialog>
  );
}

/** The button with which a player renames one of his seats. */
export function Rename(props: RenameProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button small onClick={() => setAsking(true)}>
        Rename
      </Button>
      {asking && <RenameDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
