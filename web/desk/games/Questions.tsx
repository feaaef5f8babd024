// The lines of a told game that could not be read. Each answer is kept beside the file, which is never changed.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { change, useRoute } from "../api.ts";
import { Form } from "../Form.tsx";
import { Problems } from "../game/parts.tsx";
import type { DroppedGame, Problem } from "../game/routes.ts";
import { complain } from "../prompts.tsx";
import { say } from "./say.ts";

interface Answer {
  line: number;
  /** Score-sheet lines; none if the line is only talk. */
  text: string;
  /** They go before the line, and not in its place. */
  above?: boolean;
  /** The line as it was asked about. */
  original?: string;
}
interface Question extends Problem {
  line: number;
  /** The moves that were read just before it. */
  before: string[];
  proposals: { label: string; text: string }[];
}

function OneQuestion({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer: (answer: Answer) => Promise<unknown>;
}): VNode {
  const { line, before, proposals } = question;
  const answer = (text: string) => () => void onAnswer({ line, text }).catch(complain);
  return (
    <>
      {before.map((move) => (
        <p class="quiet before">{move}</p>
      ))}
      <Problems problems={[question]} tone="caution" />
      <div class="proposals">
        {proposals.map(({ label, text }) => (
          <Button onClick={answer(text)}>{label}</Button>
        ))}
        <Button onClick={answer("")}>{say("only-talk")}</Button>
      </div>
      <details open={proposals.length === 0}>
        <summary>{say("write-it")}</summary>
        <Form
          action={say("answer")}
          send={(typed) => onAnswer({ line, text: typed("text"), above: typed("above") !== "" })}
        >
          <label class="field">
            <span>{say("write-it.help")}</span>
            <textarea name="text" rows={2} dir="auto" required spellcheck={false} />
          </label>
          <label class="tick">
            <input type="checkbox" name="above" /> {say("above")}
          </label>
        </Form>
      </details>
    </>
  );
}

/** `errors` are the game's, and are shown as they are if no answer can mend them. */
export function Questions({ file, index, errors }: DroppedGame & { errors: Problem[] }): VNode | null {
  const { answer: open, trouble } = useRoute<{ questions: Question[]; answers: Answer[] }>("dropped/questions", {
    query: { file, index },
  });
  const [skipped, setSkipped] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const hasAnswered = useRef(false);
  // The button that was pressed has gone with its question.
  useEffect(() => void (hasAnswered.current && heading.current?.focus()), [open?.answers.length]);
  if (!open) return trouble ? <Problems problems={errors} tone="trouble" /> : null;
  const { questions, answers } = open;
  const question = questions.at(skipped % questions.length);
  const keep = (all: Answer[]): Promise<unknown> => {
    hasAnswered.current = true;
    return change("POST", "dropped/answers", { body: { file, answers: all } });
  };
  return (
    <>
      {!question && <Problems problems={errors} tone="trouble" />}
      {(question || answers.length > 0) && (
        <section class="panel questions">
          <h2 ref={heading} tabIndex={-1}>
            {question ? say("questions", { count: questions.length }) : say("answered", { count: answers.length })}
          </h2>
          {question && (
            <OneQuestion
              key={`${question.line} ${answers.length}`}
              question={question}
              onAnswer={(answer) => keep([...answers, { ...answer, original: question.text }])}
            />
          )}
          <p class="actions">
            {questions.length > 1 && <Button onClick={() => setSkipped(skipped + 1)}>{say("skip")}</Button>}
            {answers.length > 0 && (
              <Button icon="undo" onClick={() => void keep(answers.slice(0, -1)).catch(complain)}>
                {say("undo-answer")}
              </Button>
            )}
          </p>
        </section>
      )}
    </>
  );
}
