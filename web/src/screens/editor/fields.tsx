import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { capitalize } from "../../ui/words";
import type { Board, Seat } from "../../wire.gen";

export type Choices<T extends string = string> = [value: T, label: string][];

export const seatChoices = (seats: Seat[]): Choices<Seat> => seats.map((seat) => [seat, capitalize(seat)]);

export const territoryChoices = ({ territories }: Board): Choices =>
  territories.map(({ id, name }): [string, string] => [id, name]).sort(([, a], [, b]) => a.localeCompare(b));

/** A row with a name and a control, which carries its own label. */
export function Field({ name, children }: { name: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="editor-field">
      <span>{name}</span>
      {children}
    </div>
  );
}

interface SelectProps<T extends string> {
  label: string;
  choices: Choices<T>;
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string>({ label, choices, value, onChange }: SelectProps<T>) {
  const choose = (index: number) => {
    const chosen = choices[index];
    if (chosen) onChange(chosen[0]);
  };
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}>
      {choices.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function SelectField<T extends string>(select: SelectProps<T>) {
  return (
    <Field name={select.label}>
      <Select {...select} />
    </Field>
  );
}

interface ListProps {
  /** It names the control that adds one. */
  label: string;
  prompt: string;
  choices: Choices;
  chosen: string[];
  onAdd: (id: string) => void;
  onRemove: (index: number) => void;
}

/** Some things out of many. */
export function List({ label, prompt, choices, chosen, onAdd, onRemove }: ListProps) {
  const nameOf = (id: string) => choices.find(([each]) => each === id)?.[1] ?? id;
  // Arrows and letters change a closed list at once, so a choice made with them waits for Enter, or for the focus to leave.
  const isBrowsing = useRef(false);
  function add({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    if (currentTarget.value) onAdd(currentTarget.value);
    currentTarget.value = "";
  }
  return (
    <div class="editor-list">
      {chosen.map((id, i) => (
        <button
          key={`${id} ${i}`}
          type="button"
          class="button button-small"
          aria-label={`Remove ${nameOf(id)}`}
          onClick={() => onRemove(i)}
        >
          <bdi>{nameOf(id)}</bdi> <Icon name="close" size={12} />
        </button>
      ))}
      <select
        aria-label={label}
        onKeyDown={(event) => {
          isBrowsing.current = event.key !== "Enter" && !event.altKey && (event.key !== " " || isBrowsing.current);
          if (event.key !== "Enter" || !event.currentTarget.value) return;
          event.preventDefault();
          add(event);
        }}
        onPointerDown={() => {
          isBrowsing.current = false;
        }}
        onChange={(event) => isBrowsing.current || add(event)}
        onBlur={add}
      >
        <option value="">{prompt}</option>
        {choices.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
