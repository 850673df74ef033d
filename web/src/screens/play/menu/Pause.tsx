import { useState } from "preact/hooks";
import { duration } from "../../../table/clocks";
import type { Visit } from "../../../table/visit";
import { Problem, useAttempt } from "../../../ui/attempt";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Setting } from "../../../ui/Setting";
import { nameOf } from "../../../ui/seats";
import { localTime } from "../../../ui/time";
import type { Pause } from "../../../wire.gen";
import type { RowProps } from "./EndRows";

const [hour, day] = [3600, 86_400];
const lengths = [hour / 4, hour, day, 2 * day, 3 * day, 4 * day, 7 * day, 10 * day, 14 * day, 21 * day, 30 * day];

export const pauseInWords = ({ table }: Visit, { by, until }: Pause) =>
  `Paused by ${nameOf(table.seats, by)} until ${localTime(until)}.`;

function PauseDialog({ visit, onDone, onClose }: RowProps & { onClose: () => void }) {
  const { connection, table } = visit;
  const endOf = (seconds: number) => Date.now() + seconds * 1000;
  const offered = lengths.filter((seconds) => endOf(seconds) > (table.pause?.until ?? 0));
  const usual = (table.clock.turnSeconds ?? day) < hour ? hour / 4 : 7 * day;
  const [seconds, setSeconds] = useState(offered.find((length) => length >= usual) ?? 30 * day);
  const { run, busy, refusal } = useAttempt();
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        kind="primary"
        disabled={busy}
        onClick={() => run(() => connection.request({ pause: seconds }).then(onDone))}
      >
        Pause
      </Button>
    </>
  );
  return (
    <Dialog title="Pause the game?" {...{ actions, onClose }}>
      <p>
        No clock runs, and no bot takes a seat. Whoever is to move may still play. The others are told, and any player
        can end the pause.
      </p>
      <Setting name="For how long" summary={`Until ${localTime(endOf(seconds))}.`}>
        <select
          aria-label="For how long"
          value={seconds}
          onChange={(event) => setSeconds(Number(event.currentTarget.value))}
        >
          {offered.map((length) => (
            <option key={length} value={length}>
              {duration(length)}
            </option>
          ))}
        </select>
      </Setting>
      <Problem refusal={refusal} />
    </Dialog>
  );
}

/** The menu's row for a holiday. */
export function PauseRow({ visit, onDone }: RowProps) {
  const [asking, setAsking] = useState<"pause" | "resume">();
  const { pause } = visit.table;
  const close = () => setAsking(undefined);
  return (
    <Setting name="Pause for a holiday" summary={pause ? pauseInWords(visit, pause) : "Stop the clocks for everybody."}>
      <Button small icon="pause" onClick={() => setAsking("pause")}>
        {pause ? "Make it longer" : "Pause the game"}
      </Button>
      {pause && (
        <Button small icon="play" onClick={() => setAsking("resume")}>
          End the pause
        </Button>
      )}
      {asking === "pause" && <PauseDialog {...{ visit, onDone }} onClose={close} />}
      {asking === "resume" && pause && (
        <Confirm
          title="End the pause?"
          action="End it"
          onConfirm={() => visit.connection.request({ resume: true }).then(onDone)}
          onClose={close}
        >
          {pauseInWords(visit, pause)} The clocks run again at once, for those who are away too.
        </Confirm>
      )}
    </Setting>
  );
}
