import type { ComponentProps } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

type NativeProps = Omit<ComponentProps<"button">, "class" | "icon"> & { class?: string };

interface ButtonProps extends NativeProps {
  /** A screen has one primary button: its obvious next action. */
  kind?: "primary" | "outline" | "flare" | "fallout";
  small?: boolean;
  icon?: IconName;
}

export function Button({ kind = "outline", small, icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", `button-${kind}`, small && "button-small", extra)} {...rest}>
      {icon && <Icon name={icon} size={small ? 16 : 20} />}
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  class: extra,
  children,
  ...rest
}: NativeProps & { icon: IconName; label: string }) {
  return (
    <button type="button" class={classes("icon-button", extra)} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
