import type { ComponentChildren } from "preact";

interface SettingProps {
  name: string;
  summary?: ComponentChildren;
  /** The control, which carries its own label. */
  children?: ComponentChildren;
}

/** A row of a form or a menu: a name, what it means, and its control. */
export function Setting({ name, summary, children }: SettingProps) {
  return (
    <div class="setting">
      <div class="setting-words">
        <h3>{name}</h3>
        {summary && <p class="muted">{summary}</p>}
      </div>
      {children}
    </div>
  );
}

interface SwitchProps extends Omit<SettingProps, "children"> {
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

/** A setting that is on or off. */
export function Switch({ on, disabled, onChange, ...setting }: SwitchProps) {
  return (
    <Setting {...setting}>
      <button
        type="button"
        class="switch"
        role="switch"
        aria-label={setting.name}
        aria-checked={on}
        disabled={disabled}
        onClick={() => onChange(!on)}
      />
    </Setting>
  );
}
