// The choice of what to decide about a table or a player, and the form of each decision.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Field, Form, type Typed } from "../Form.tsx";
import { decide, type Fields } from "./overview.ts";
import { say } from "./say.ts";

export interface Act {
  label: string;
  /** What it does. */
  help?: string;
  controls?: ComponentChildren;
  decision: (typed: Typed) => Fields;
  /** It goes against somebody, so the arbiter must say why. */
  needsReason?: boolean;
}

export function ActForm({ act, version, onDone }: { act: Act; version?: string; onDone: () => void }): VNode {
  async function send(typed: Typed, seen?: string): Promise<void> {
    const address = location.href;
    await decide(act.decision(typed), typed("reason") || say("no-reason"), seen);
    // By now another table's form may be open.
    if (location.href === address) onDone();
  }
  return (
    <Form action={say("confirm")} send={send} version={version}>
      {act.help && <p class="quiet">{act.help}</p>}
      {act.controls}
      <Field label={say(act.needsReason ? "reason" : "optional-reason")} name="reason" optional={!act.needsReason} />
    </Form>
  );
}

/** `first` is open from the start. */
export function Acts({
  acts,
  first,
  version,
  onDone,
}: {
  acts: Record<string, Act | false>;
  first?: string;
  version?: string;
  onDone: () => void;
}): VNode {
  const [chosen, choose] = useState(first);
  const act = chosen && acts[chosen];
  return (
    <>
      <div class="pills" role="group" aria-label={say("acts")}>
        {Object.entries(acts).map(
          ([name, one]) =>
            one && (
              <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
                {one.label}
              </button>
            ),
        )}
      </div>
      {act && (
        <div class="panel">
          <ActForm key={chosen} act={act} version={version} onDone={onDone} />
        </div>
      )}
    </>
  );
}

export type Option = { value: string | number; label: string };

/** Nothing is chosen for the arbiter, unless `value` says so or there is only one option. */
export function Choice({
  label,
  name,
  options,
  value,
}: {
  label: string;
  name: string;
  options: Option[];
  value?: string | number;
}): VNode {
  const [chosen, choose] = useState<string>();
  const first = value ?? (options.length === 1 ? options[0].value : "");
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name} required value={chosen ?? first} onChange={(event) => choose(event.currentTarget.value)}>
        {first === "" && <option value="" />}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
