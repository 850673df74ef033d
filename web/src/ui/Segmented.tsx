import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";

export interface Segment<T> {
  value: T;
  content: ComponentChildren;
  /** What a screen reader says, where the content is a picture. */
  label?: string;
  disabled?: boolean;
}

interface SegmentedProps<T> {
  label: string;
  segments: Segment<T>[];
  value: T;
  onChange: (value: T) => void;
  class?: string;
}

/** One choice out of a few, as a row of radio buttons. */
export function Segmented<T extends string | number>({
  label,
  segments,
  value,
  onChange,
  class: extra,
}: SegmentedProps<T>) {
  const name = useId();
  return (
    <div class={classes("segmented", extra)} role="radiogroup" aria-label={label}>
      {segments.map((segment) => (
        <label key={segment.value}>
          <input
            type="radio"
            name={name}
            aria-label={segment.label}
            checked={segment.value === value}
            disabled={segment.disabled}
            onChange={() => onChange(segment.value)}
          />
          {segment.content}
        </label>
      ))}
    </div>
  );
}
