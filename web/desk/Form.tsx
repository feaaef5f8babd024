import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import { isolated } from "../shared/texts.ts";
import { reasonFor, Refused } from "./api.ts";
import { numberOf } from "./numbers.ts";
import { complain, dropNotice } from "./prompts.tsx";
import { say } from "./say.ts";

/** What was typed into the control of that name, trimmed. */
export type Typed = (name: string) => string;

/** For use while a form is sent, which then shows why it is no number. */
export function numberIn(typed: string): number {
  const number = numberOf(typed);
  if (number === undefined) throw new Refused(400, "unreadable", say("not-a-number", { typed: isolated(typed) }));
  return number;
}

export function wholeNumberIn(typed: string, least: number, most: number): number {
  const number = numberIn(typed);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new Refused(400, "unreadable", say("not-in-range", { typed: isolated(typed), least, most }));
}

export function amountIn(typed: string): number {
  if (numberIn(typed) > 0) return numberIn(typed);
  throw new Refused(400, "unreadable", say("not-an-amount", { typed: isolated(typed) }));
}

interface FormProps {
  /** The button's words. */
  action: string;
  /** `seen` is the `version` that was shown when the user began. */
  send: (typed: Typed, seen?: string) => Promise<unknown>;
  disabled?: boolean;
  /** Of the record that it decides on. */
  version?: string;
  /** Gets what the named controls hold, whenever one changes. */
  onTyped?: (typed: Record<string, string>) => void;
  children?: ComponentChildren;
}

/** Sends once however often it is pressed. A refusal is shown under the button, and what was typed stays. */
export function Form({ action, send, disabled, version, onTyped, children }: FormProps): VNode {
  const [refusal, setRefusal] = useState("");
  const isBusy = useRef(false);
  const seen = useRef<string>(undefined);
  async function submit(form: HTMLFormElement): Promise<void> {
    if (isBusy.current) return;
    const data = new FormData(form);
    isBusy.current = true;
    form.ariaBusy = "true";
    setRefusal("");
    dropNotice();
    const surroundings = form.closest<HTMLElement>("section, main");
    try {
      await send((name) => String(data.get(name) ?? "").trim(), seen.current ?? version);
    } catch (error) {
      // The user is told to look at the record as it is now.
      if (error instanceof Refused && error.status === 409) seen.current = undefined;
      if (form.isConnected) setRefusal(reasonFor(error));
      else complain(error);
    }
    isBusy.current = false;
    form.ariaBusy = "false";
    // A form that has done its work may go, and take the keyboard's focus with it.
    requestAnimationFrame(() => {
      if (document.activeElement !== document.body || !surroundings) return;
      surroundings.tabIndex = -1;
      surroundings.focus({ preventScroll: true });
    });
  }
  return (
    <form
      class="form"
      onFocusIn={() => (seen.current ??= version)}
      // Drawing again between a menu's input and its change would put its old choice back.
      onInput={({ target, currentTarget }) =>
        target instanceof HTMLSelectElement ||
        onTyped?.(Object.fromEntries(new FormData(currentTarget)) as Record<string, string>)
      }
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children}
      <Trouble>{refusal}</Trouble>
      <p class="actions">
        <Button kind="primary" disabled={disabled}>
          {action}
        </Button>
      </p>
    </form>
  );
}

interface FieldProps {
  label: ComponentChildren;
  name: string;
  /** What it holds at first. */
  value?: string | number;
  optional?: boolean;
  /** Brings up a tablet's digits. Read it with `numberIn`. */
  numeric?: boolean;
}

export function Field({ label, name, value, optional, numeric }: FieldProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        name={name}
        defaultValue={String(value ?? "")}
        dir={numeric ? undefined : "auto"}
        inputMode={numeric ? "decimal" : undefined}
        required={!optional}
        autocomplete="off"
      />
    </label>
  );
}

interface RadioProps {
  name: string;
  value?: string;
  checked?: boolean;
  defaultChecked?: boolean;
  onChange?: () => void;
  children: ComponentChildren;
}

export function Radio({ children, ...input }: RadioProps): VNode {
  return (
    <label class="tick">
      <input type="radio" {...input} /> {children}
    </label>
  );
}

/** Why something failed. It takes no room while it is empty. */
export function Trouble({ children }: { children?: string }): VNode {
  return (
    <p class="trouble" role="alert">
      {children || undefined}
    </p>
  );
}
