// The rule sheet of the edition, with each setting under the clause that it changes.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../shared/parts.tsx";
import { reasonFor } from "../api.ts";
import { Trouble } from "../Form.tsx";
import { numberOf } from "../numbers.ts";
import { amend, type Book, type Edition, type Setting } from "./edition.ts";
import { say } from "./say.ts";

function Control({ setting, value }: { setting: Setting; value: Edition[string] }): VNode {
  const [refusal, setRefusal] = useState("");
  const set = (wanted: boolean | number): void =>
    void amend(() => ({ [setting.name]: wanted })).then(
      () => setRefusal(""),
      (error: unknown) => setRefusal(reasonFor(error)),
    );
  const take = (typed: string): void => {
    const number = numberOf(typed);
    if (number === undefined) setRefusal(say("not-a-number"));
    else set(number);
  };
  return (
    <div class={classes("setting", setting.changed && "changed")}>
      <label class="tick">
        {typeof value === "boolean" ? (
          <input
            type="checkbox"
            name={setting.name}
            checked={value}
            onChange={(event) => set(event.currentTarget.checked)}
          />
        ) : (
          <input
            key={value}
            type="text"
            class="setting-number"
            name={setting.name}
            inputMode="numeric"
            defaultValue={String(value)}
            aria-invalid={refusal !== ""}
            onChange={(event) => take(event.currentTarget.value)}
          />
        )}
        <span>
          {setting.text} <code dir="ltr">{setting.name}</code>
        </span>
      </label>
      <Trouble>{refusal}</Trouble>
    </div>
  );
}

export function Clauses({ book }: { book: Book }): VNode {
  const sections = [...new Set(book.clauses.map(({ section }) => section))];
  return (
    <div class="clauses">
      <p>{say("clauses-help")}</p>
      {sections.map((section) => (
        <section key={section} class="panel">
          <h2>{section}</h2>
          {book.clauses
            .filter((one) => one.section === section)
            .map(({ clause, text, basis }) => (
              <div key={clause} class="clause">
                <p>
                  <strong dir="ltr">{clause}</strong> {text} <span class="badge">{say(`basis.${basis}`)}</span>
                </p>
                {book.options
                  .filter((setting) => setting.clause === clause)
                  .map((setting) => (
                    <Control key={setting.name} setting={setting} value={book.rules[setting.name]} />
                  ))}
              </div>
            ))}
        </section>
      ))}
    </div>
  );
}
