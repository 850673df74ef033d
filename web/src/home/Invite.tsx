import { startTable } from "../game/start";
import { duration, interceptTimes, turnTimes } from "../lobby/clocks";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Setting, Switch } from "../ui/Setting";
import type { Catalogue, Clock } from "../wire.gen";
import { changeSetup, lobbyFor, optionsOf, playerName, setup } from "./setup";

interface ClockRowProps {
  field: keyof Clock;
  name: string;
  summary: string;
  /** What it means to choose no time. */
  unset: string;
  times: number[];
}

function ClockRow({ field, name, summary, unset, times }: ClockRowProps) {
  const { clock } = setup.value;
  return (
    <Setting name={name} summary={summary}>
      <select
        aria-label={name}
        value={clock[field] ?? 0}
        onChange={(event) => changeSetup({ clock: { ...clock, [field]: Number(event.currentTarget.value) } })}
      >
        {[0, ...times].map((seconds) => (
          <option key={seconds} value={seconds}>
            {seconds ? duration(seconds) : unset}
          </option>
        ))}
      </select>
    </Setting>
  );
}

/** What must be settled before a lobby opens. */
export function Invite({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const { run, busy, refusal } = useAttempt();
  const open = () => run(() => startTable(lobbyFor(setup.value, catalogue)));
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
      <ClockRow
        field="turnSeconds"
        name="Time for a turn"
        summary="When it runs out, a bot finishes the turn."
        unset="No limit"
        times={turnTimes}
      />
      {hasWeapons && (
        <ClockRow
          field="interceptSeconds"
          name="Time to intercept"
          summary="When it runs out, the player’s standing order decides."
          unset={setup.value.clock.turnSeconds ? "To suit the turn" : "No limit"}
          times={interceptTimes}
        />
      )}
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
