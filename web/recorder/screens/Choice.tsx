import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../../shared/parts.tsx";

export interface Option<Value> {
  value: Value;
  shown: ComponentChildren;
  /** For an option that shows no words. */
  label?: string;
  colour?: string;
}

interface Props<Value> {
  legend: string;
  hideLegend?: boolean;
  /** A class, for the layout. */
  kind?: string;
  options: Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, large enough for a thumb. */
export function Choice<Value>({ legend, hideLegend, kind, options, value, onChange }: Props<Value>): VNode {
  const name = useId();
  return (
    <fieldset class={classes("choice", kind)}>
      <legend class={hideLegend ? "spoken" : undefined}>{legend}</legend>
      <div>
        {options.map((option) => (
          <label class={option.colour}>
            <input
              type="radio"
              name={name}
              aria-label={option.label}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.shown}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
