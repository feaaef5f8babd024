// What the page says over any place: a question, a notice, and the progress of long work.
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../shared/Button.tsx";
import { Sheet } from "../shared/Sheet.tsx";
import { reasonFor, type Progress } from "./api.ts";
import { say } from "./say.ts";
import { shared, useShared } from "./shared_value.ts";

interface Question {
  title: string;
  /** What saying yes does. */
  body: ComponentChildren;
  /** The verb on the button that agrees. */
  yes: string;
}
interface Job {
  label: string;
  stopper: AbortController;
  share?: number;
}

const LINE_MS = 7000;
const question = shared<(Question & { settle: (agreed: boolean) => void }) | undefined>(undefined);
const notice = shared<{ lines: string[]; failed: boolean; since: number } | undefined>(undefined);
const jobs = shared<Job[]>([]);

/** Escape and Back say no. */
export function ask(asked: Question): Promise<boolean> {
  question.get()?.settle(false);
  return new Promise((resolve) => {
    const settle = (agreed: boolean): void => {
      question.set(undefined);
      resolve(agreed);
    };
    question.set({ ...asked, settle });
  });
}

export const dropQuestion = (): void => question.get()?.settle(false);

/** Says what was done, for long enough to read each line. A complaint stays until it is closed. */
export function notify(message: string, remarks: string[] = []): void {
  const shown = { lines: [message, ...remarks], failed: false, since: Date.now() };
  notice.set(shown);
  setTimeout(() => notice.get() === shown && notice.set(undefined), LINE_MS * shown.lines.length);
}

export const dropNotice = (): void => notice.set(undefined);

/** For a change of place. A notice that has only just come is about what led there. */
export function dropOldNotice(): void {
  if (Date.now() - (notice.get()?.since ?? 0) > 1000) dropNotice();
}

export const complain = (error: unknown): void =>
  notice.set({ lines: [reasonFor(error)], failed: true, since: Date.now() });

/** Shows the job's progress, with a button that stops it. Undefined if it was stopped, or failed and has said why. */
export async function work<Outcome>(
  label: string,
  run: (options: { signal: AbortSignal; onProgress: Progress }) => Promise<Outcome>,
): Promise<Outcome | undefined> {
  const job: Job = { label, stopper: new AbortController() };
  const { signal } = job.stopper;
  if (notice.get()?.failed) dropNotice();
  jobs.set([...jobs.get(), job]);
  const onProgress: Progress = (done, total) => {
    job.share = total > 0 ? done / total : undefined;
    jobs.set([...jobs.get()]);
  };
  try {
    return await run({ signal, onProgress });
  } catch (error) {
    if (signal.aborted) notify(say("stopped"));
    else complain(error);
    return undefined;
  } finally {
    jobs.set(jobs.get().filter((other) => other !== job));
  }
}

export function Prompts(): VNode {
  const asked = useShared(question);
  const told = useShared(notice);
  return (
    <>
      <div class="prompts">
        {useShared(jobs).map(({ label, stopper, share }) => (
          <div key={stopper} class="prompt job">
            <label>
              {label}
              {share === undefined ? <progress key="unknown" /> : <progress key="known" value={share} />}
            </label>
            <Button onClick={() => stopper.abort()}>{say("stop")}</Button>
          </div>
        ))}
        <div role="status">
          {told && (
            <div class={told.failed ? "prompt failed" : "prompt"}>
              <div>
                {told.lines.map((line) => (
                  <p>{line}</p>
                ))}
              </div>
              <Button kind="plain" icon="no" label={say("dismiss")} onClick={dropNotice} />
            </div>
          )}
        </div>
      </div>
      {asked && (
        <Sheet
          urgent
          title={asked.title}
          onClose={() => asked.settle(false)}
          actions={
            <>
              <Button onClick={() => asked.settle(false)}>{say("cancel")}</Button>
              <Button kind="primary" onClick={() => asked.settle(true)}>
                {asked.yes}
              </Button>
            </>
          }
        >
          {typeof asked.body === "string" ? <p>{asked.body}</p> : asked.body}
        </Sheet>
      )}
    </>
  );
}
