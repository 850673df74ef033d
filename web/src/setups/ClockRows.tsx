import { duration, interceptTimes, turnTimes } from "../lobby/clocks";
import { Setting } from "../ui/Setting";
import type { Clock } from "../wire.gen";

interface ClockProps {
  clock: Clock;
  onChange: (clock: Clock) => void;
}

interface ClockRowProps extends ClockProps {
  field: "turnSeconds" | "interceptSeconds";
  name: string;
  summary: string;
  /** What it means to choose no time. */
  unset: string;
  times: number[];
}

function ClockRow({ clock, onChange, field, name, summary, unset, times }: ClockRowProps) {
  const chosen = clock[field] ?? 0;
  return (
    <Setting name={name} summary={summary}>
      <select
        aria-label={name}
        value={chosen}
        onChange={(event) => onChange({ ...clock, [field]: Number(event.currentTarget.value) })}
      >
        {[...new Set([0, ...times, chosen])]
          .sort((a, b) => a - b)
          .map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds ? duration(seconds) : unset}
            </option>
          ))}
      </select>
    </Setting>
  );
}

/** The time allowed in a game between people. */
export function ClockRows({ hasWeapons, ...form }: ClockProps & { hasWeapons: boolean }) {
  return (
    <>
      <ClockRow
        {...form}
        field="turnSeconds"
        name="Time for a turn"
        summary="When it runs out, a bot finishes the turn."
        unset="No limit"
        times={turnTimes}
      />
      {hasWeapons && (
        <ClockRow
          {...form}
          field="interceptSeconds"
          name="Time to intercept"
          summary="When it runs out, the player’s standing order decides."
          unset={form.clock.turnSeconds ? "To suit the turn" : "No limit"}
          times={interceptTimes}
        />
      )}
    </>
  );
}
