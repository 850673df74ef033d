import { useState } from "preact/hooks";
import { RoomSwitch } from "../../features/hosting/RoomSwitch";
import { ClockRows } from "../../features/setup/ClockRows";
import { optionsOf } from "../../features/setup/settings";
import { startTable } from "../../table/start";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Setting, Switch } from "../../ui/Setting";
import type { Catalogue } from "../../wire.gen";
import { changeSetup, lobbyFor, playerName, setup } from "./setup";

/** What must be settled before a lobby opens. */
export function Invite({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const [title, setTitle] = useState("");
  const { run, busy, refusal } = useAttempt();
  const open = () => run(() => startTable({ ...lobbyFor(setup.value, catalogue), title }));
  const hasWeapons = "moratorium" in optionsOf(setup.value, catalogue);
  return (
    <Dialog
      title="Invite friends"
      class="home-invite"
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={busy} onClick={open}>
          Open the lobby
        </Button>
      }
    >
      <Setting name="Your name" summary="Friends join from a link. Nobody needs an account.">
        <input
          aria-label="Your name"
          autofocus
          autocomplete="nickname"
          maxLength={catalogue.limits.nameLength}
          value={playerName.value}
          onInput={(event) => {
            playerName.value = event.currentTarget.value;
          }}
          onKeyDown={(event) => event.key === "Enter" && open()}
        />
      </Setting>
      <Setting name="Title" summary="If you like. It tells this game from your others.">
        <input
          aria-label="Title"
          maxLength={catalogue.limits.titleLength}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </Setting>
      <RoomSwitch catalogue={catalogue} />
      <ClockRows
        catalogue={catalogue}
        clock={setup.value.clock}
        onChange={(clock) => changeSetup({ clock })}
        hasWeapons={hasWeapons}
      />
      <Switch
        name="Allow hints"
        summary="Anybody may ask the strongest bot for a move."
        on={setup.value.hints}
        onChange={(hints) => changeSetup({ hints })}
      />
      <Problem refusal={refusal} />
    </Dialog>
  );
}
