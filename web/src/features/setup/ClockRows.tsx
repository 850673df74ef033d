import { answersOf, bankTimes, duration, interceptTimes, isLong, turnTimes, withBank } from "../../table/clocks";
import { Setting } from "../../ui/Setting";
import type { Catalogue, Clock } from "../../wire.gen";

interface ClockProps {
  clock: Clock;
  onChange: (clock: Clock) => void;
}

interface ClockRowProps extends ClockProps {
  field: "turnSeconds" | "interceptSeconds" | "bankSeconds";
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

const answerSummaries = {
  orders: "Each player’s orders answer at once, so a turn is played in one sitting.",
  live: "The mover waits for the answer.",
};

interface ClockRowsProps extends ClockProps {
  catalogue: Catalogue;
  hasWeapons: boolean;
}

/** The time allowed in a game between people. */
export function ClockRows({ catalogue, hasWeapons, clock, onChange }: ClockRowsProps) {
  const answers = answersOf(clock, catalogue);
  // Going from short turns to long ones, or back, resets the other clocks to their defaults.
  const changeTurn = (next: Clock) =>
    onChange(isLong(next, catalogue) === isLong(clock, catalogue) ? next : { turnSeconds: next.turnSeconds });
  return (
    <>
      <ClockRow
        clock={clock}
        onChange={changeTurn}
        field="turnSeconds"
        name="Time for a turn"
        summary="When it runs out, and any spare time, a bot finishes the turn."
        unset="No limit"
        times={turnTimes}
      />
      {!!clock.turnSeconds && (
        <ClockRow
          clock={withBank(clock, catalogue)}
          onChange={onChange}
          field="bankSeconds"
          name="Spare time"
          summary="Each player’s, for the whole game. It runs when they are late."
          unset="None"
          times={bankTimes(clock, catalogue)}
        />
      )}
      {hasWeapons && (
        <Setting name="Interception and doomsday" summary={answerSummaries[answers]}>
          <select
            aria-label="Interception and doomsday"
            value={answers}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...clock, answers: value === "live" ? value : "orders" })
            }
          >
            <option value="orders">Standing orders</option>
            <option value="live">Ask the player</option>
          </select>
        </Setting>
      )}
      {hasWeapons && answers === "live" && (
        <ClockRow
          {...{ clock, onChange }}
          field="interceptSeconds"
          name="Time to intercept"
          summary="When it runs out, the player’s standing order decides."
          unset={clock.turnSeconds ? "To suit the turn" : "No limit"}
          times={interceptTimes}
        />
      )}
    </>
  );
}
