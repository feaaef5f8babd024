import type { VNode } from "preact";
import { Button } from "../../shared/Button.tsx";
import { useRoute } from "../api.ts";
import { Field, Form } from "../Form.tsx";
import { complain } from "../prompts.tsx";
import { addRule, amend, type Book } from "./edition.ts";
import { RuleBuilder } from "./RuleBuilder.tsx";
import { say } from "./say.ts";

const EXAMPLES = [
  ["two-salams", "bar salam if salam by me >= 2"],
  ["first-round", "bar attack if turn < 4"],
  ["partner", "bar attack on partner"],
  ["piling-on", "bar attack if hit on target since turn by target >= 1"],
  ["truce-binds", "bar attack if accept by me on target >= 1"],
  ["one-offer", "bar truce if truce by me since attack >= 1"],
  ["protector", "add 1 per defend by me on others"],
  ["untouched", "add 3 if hit on me = 0"],
] as const;

function Examples({ book }: { book: Book }): VNode {
  const { answer } = useRoute<Book>("rules/book", {
    body: { teams: true, house_rules: EXAMPLES.map(([, rule]) => rule) },
  });
  return (
    <ul class="rows examples">
      {EXAMPLES.map(([name, rule], place) => (
        <li key={name}>
          <p>
            <strong>{say(`example.${name}`)}</strong>
            <br />
            {answer?.house_rules[place]?.text}
          </p>
          <Button
            disabled={book.edition.house_rules?.includes(rule) || (name === "partner" && !book.rules.teams)}
            onClick={() => void addRule(rule).catch(complain)}
          >
            {say("add")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function HouseRules({ book }: { book: Book }): VNode {
  const remove = (rule: string): Promise<void> =>
    amend(({ house_rules = [] }) => ({ house_rules: house_rules.filter((_, at) => at !== house_rules.indexOf(rule)) }));
  return (
    <div class="columns">
      <div>
        <section class="panel in-force">
          <h2>{say("in-force")}</h2>
          {book.house_rules.length === 0 && <p>{say("no-house-rules")}</p>}
          <ul class="rows">
            {book.house_rules.map(({ rule, text }, place) => (
              <li key={place}>
                <p>
                  {text}
                  <br />
                  <code dir="ltr">{rule}</code>
                </p>
                <Button onClick={() => void remove(rule).catch(complain)}>{say("remove")}</Button>
              </li>
            ))}
          </ul>
        </section>
        <section class="panel builder">
          <h2>{say("build")}</h2>
          <RuleBuilder teams={book.rules.teams === true} />
        </section>
        <details class="panel">
          <summary>{say("type")}</summary>
          <Form action={say("add")} send={(typed) => addRule(typed("rule"))}>
            <Field label={say("rule-text")} name="rule" />
          </Form>
        </details>
      </div>
      <section class="panel">
        <h2>{say("examples")}</h2>
        <Examples book={book} />
      </section>
    </div>
  );
}
