// Builds a house rule from menus, and shows it as a sentence.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { useRoute } from "../api.ts";
import { Form, Trouble } from "../Form.tsx";
import { BARRED, COUNTED, FORMS, hasTarget, NEW_DRAFT, NEW_TEST, RELATIONS, testsOf, textOf } from "./draft.ts";
import type { Draft, Moves, Test, Who } from "./draft.ts";
import { addRule, type Book } from "./edition.ts";
import { say } from "./say.ts";

interface MenuProps<Value> {
  label: string;
  value: Value;
  choices: readonly Value[];
  name: (choice: Value) => string;
  onChange: (choice: Value) => void;
}

export function Menu<Value extends string>({ label, value, choices, name, onChange }: MenuProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {choices.map((choice) => (
          <option key={choice} value={choice} selected={choice === value}>
            {name(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Amount({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (typed: string) => void;
}): VNode {
  return (
    <label class="field amount">
      <span>{label}</span>
      <input type="text" dir="ltr" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

const whoName = (who: Who): string => say(`who.${who || "anybody"}`);
const actionName = (action: Moves["action"]): string => say(`action.${action}`);

function MovesMenus(props: { label: string; moves: Moves; people: Who[]; onChange: (moves: Moves) => void }): VNode {
  const { label, moves, people, onChange } = props;
  return (
    <>
      <Menu
        label={label}
        value={moves.action}
        choices={COUNTED}
        name={actionName}
        onChange={(action) => onChange({ ...moves, action })}
      />
      <Menu
        label={say("by")}
        value={moves.by}
        choices={people}
        name={whoName}
        onChange={(by) => onChange({ ...moves, by })}
      />
      {moves.action !== "salam" && (
        <Menu
          label={say("on")}
          value={moves.on}
          choices={people}
          name={whoName}
          onChange={(on) => onChange({ ...moves, on })}
        />
      )}
    </>
  );
}

interface TestProps {
  test: Test;
  people: Who[];
  compares: boolean;
  onChange: (test: Test) => void;
  onRemove?: () => void;
}

function TestMenus({ test, people, compares, onChange, onRemove }: TestProps): VNode {
  const change = (part: Partial<Test>): void => onChange({ ...test, ...part });
  return (
    <div class="condition">
      <div class="menus">
        <MovesMenus
          label={say("counted")}
          moves={test.counted}
          people={people}
          onChange={(counted) => change({ counted })}
        />
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={test.since !== undefined}
          onChange={() => change({ since: test.since ? undefined : { action: "turn", by: "me", on: "" } })}
        />
        {say("only-since")}
      </label>
      {test.since && (
        <div class="menus">
          <MovesMenus label={say("since")} moves={test.since} people={people} onChange={(since) => change({ since })} />
        </div>
      )}
      {compares && (
        <div class="menus">
          <Menu
            label={say("relation")}
            value={test.relation}
            choices={RELATIONS}
            name={(sign) => say(`relation.${sign}`)}
            onChange={(relation) => change({ relation })}
          />
          <Amount label={say("number")} value={test.number} onChange={(number) => change({ number })} />
          {onRemove && (
            <Button kind="plain" onClick={onRemove}>
              {say("remove-test")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

export function RuleBuilder({ teams }: { teams: boolean }): VNode {
  const [draft, setDraft] = useState(NEW_DRAFT);
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const text = textOf(draft);
  const { answer, trouble } = useRoute<Book>("rules/book", { body: { teams, house_rules: [text] } });
  const sides: Who[] = teams ? ["", "me", "others", "partner"] : ["", "me", "others"];
  const people: Who[] = hasTarget(draft) ? [...sides, "target"] : sides;
  const tests = testsOf(draft);
  const mayRemove = draft.form === "bar" || tests.length > 1;
  return (
    <Form action={say("add-rule")} send={() => addRule(text)} disabled={trouble !== undefined}>
      <div class="menus">
        <Menu
          label={say("form")}
          value={draft.form}
          choices={FORMS}
          name={(form) => say(`form.${form}`)}
          onChange={(form) => change({ form })}
        />
        {draft.form === "bar" ? (
          <Menu
            label={say("barred")}
            value={draft.barred}
            choices={BARRED}
            name={actionName}
            onChange={(barred) => change({ barred })}
          />
        ) : (
          <Amount label={say("points")} value={draft.points} onChange={(points) => change({ points })} />
        )}
        {hasTarget(draft) && (
          <Menu label={say("on")} value={draft.on} choices={sides} name={whoName} onChange={(on) => change({ on })} />
        )}
      </div>
      {tests.map((test, place) => (
        <TestMenus
          key={place}
          test={test}
          people={people}
          compares={draft.form !== "per"}
          onChange={(changed) => change({ tests: tests.map((one, at) => (at === place ? changed : one)) })}
          onRemove={mayRemove ? () => change({ tests: tests.filter((_, at) => at !== place) }) : undefined}
        />
      ))}
      {draft.form !== "per" && (
        <p class="actions">
          <Button onClick={() => change({ tests: [...tests, NEW_TEST] })}>{say("add-test")}</Button>
        </p>
      )}
      <p class="rule-sentence" role="status">
        {answer?.house_rules[0]?.text}
      </p>
      <Trouble>{trouble}</Trouble>
    </Form>
  );
}
