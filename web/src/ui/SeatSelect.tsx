import type { SeatKind, SeatSpec } from "../wire.gen";
import { kindOf } from "./bots";
import { capitalize } from "./words";

interface SeatSelectProps {
  spec: SeatSpec;
  /** What may fill the seat besides a bot, each with its label. */
  kinds: Partial<Record<SeatKind, string>>;
  onChange: (spec: SeatSpec) => void;
}

/** Chooses what fills a seat. Which bot is for the difficulty to say. */
export function SeatSelect({ spec: { seat, kind, bot }, kinds, onChange }: SeatSelectProps) {
  const labels = { bot: bot ? `Bot: ${capitalize(kindOf(bot))}` : "Bot", ...kinds };
  const isKind = (value: string): value is SeatKind => value in labels;
  return (
    <select
      aria-label={`${capitalize(seat)} seat`}
      value={kind}
      onChange={({ currentTarget: { value } }) => isKind(value) && onChange({ seat, kind: value })}
    >
      {Object.entries(labels).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
