import type { Catalogue, SeatKind, SeatSpec } from "../wire.gen";
import { botGroups, botIn, labelOf } from "./bots";
import { capitalize } from "./words";

interface SeatSelectProps {
  spec: SeatSpec;
  catalogue: Catalogue;
  /** What may fill the seat besides a bot, each with its label. */
  kinds: Partial<Record<SeatKind, string>>;
  onChange: (spec: SeatSpec) => void;
}

/** Chooses who fills a seat. */
export function SeatSelect({ spec, catalogue, kinds, onChange }: SeatSelectProps) {
  const { seat, kind } = spec;
  const isKind = (value: string): value is SeatKind => value in kinds;
  return (
    <select
      aria-label={`${capitalize(seat)} seat`}
      value={kind === "bot" ? botIn(spec, catalogue) : kind}
      onChange={({ currentTarget: { value } }) =>
        onChange(isKind(value) ? { seat, kind: value } : { seat, kind: "bot", bot: value })
      }
    >
      {Object.entries(kinds).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
      {botGroups(catalogue).map(({ line, bots }) => (
        <optgroup key={line} label={line}>
          {bots.map((bot) => (
            <option key={bot.id} value={bot.id} title={bot.summary}>
              {labelOf(bot, catalogue)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
