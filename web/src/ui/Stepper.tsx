import { useState } from "preact/hooks";
import { IconButton } from "./Button";

interface StepperProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number in a range, to step or to type. */
export function Stepper({ label, value, min = 0, max, onChange }: StepperProps) {
  // What is typed counts only once it is complete. Until then it is kept here, or any redrawing would put `value` back.
  const [typed, setTyped] = useState<string>();
  const clamp = (n: number) => Math.max(min, Math.min(max, Math.round(n) || 0));
  return (
    <span class="stepper">
      <IconButton icon="minus" label={`${label}: fewer`} disabled={value <= min} onClick={() => onChange(value - 1)} />
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        {...{ min, max }}
        value={typed ?? String(value)}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
        onChange={(event) => {
          setTyped(undefined);
          onChange(clamp(event.currentTarget.valueAsNumber));
        }}
      />
      <IconButton icon="plus" label={`${label}: more`} disabled={value >= max} onClick={() => onChange(value + 1)} />
    </span>
  );
}
