import type { Catalogue, SeatKind, SeatSpec } from "../wire.gen";
import { capitalize } from "./words";

interface SeatSelectProps {
  spec: SeatSpec;
  catalogue: Catalogue;
  /** What may fill the seat besides a bot, each with its label. */
  kinds: Partial<Record<SeatKind, string>>;
  onChange: (spec: SeatSpec) => void;
}

/** Chooses who fills a seat. */
export function SeatSelect({ spec: { seat, kind, bot }, catalogue, kinds, onChange }: SeatSelectProps) {
  const isKind = (value: string): value is SeatKind => value in kinds;
  return (
    <select
      aria-label={`${capitalize(seat)} seat`}
      value={kind === "bot" ? (bot ?? catalogue.defaultBot) : kind}
      onChange={({ currentTarget: { value } }) =>
        onChange(isKind(value) ? { seat, kind: value } : { seat, kind: "bot", bot: value })
      }
    >
      {Object.entries(kinds).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
      {catalogue.bots.map(({ id, name, summary }) => (
        <option key={id} value={id} title={summary}>
          Bot: {name}
        </option>
      ))}
    </select>
  );
}
