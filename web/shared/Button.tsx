import type { ComponentChildren, VNode } from "preact";
import { classes } from "./parts.tsx";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  /** Without it, the button submits its form. */
  onClick?: () => void;
  icon?: IconName;
  kind?: "primary" | "danger" | "plain";
  /** For a button that shows only its icon. */
  label?: string;
  disabled?: boolean;
  /** Names what it does, if quick taps on it are each meant. */
  repeats?: string;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, kind, label, disabled, repeats, children }: Props): VNode {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={classes("button", kind)}
      aria-label={label}
      title={label}
      disabled={disabled}
      data-repeats={repeats}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
