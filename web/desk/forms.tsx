// What the arbiter can do. Each form sends one request, and shows the server's own words.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button.tsx";
import { Player } from "../shared/parts.tsx";
import { call, reasonFor, say, type GameStory, type Overview, type TableState } from "./api.ts";

type Fields = (name: string) => string;
interface Done {
  message: string;
}
interface FormProps {
  action: string;
  send: (field: Fields, data: FormData) => Promise<Done>;
  onDone: () => void;
  children?: ComponentChildren;
}

function Form({ action, send, onDone, children }: FormProps): VNode {
  const [outcome, setOutcome] = useState<{ busy?: boolean; failed?: boolean; message?: string }>({});
  async function submit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    setOutcome({ busy: true });
    try {
      setOutcome(await send((name) => String(data.get(name) ?? "").trim(), data));
      form.reset();
    } catch (error) {
      setOutcome({ failed: true, message: reasonFor(error) });
    }
    onDone();
  }
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!outcome.busy) void submit(event.currentTarget);
      }}
    >
      {children}
      <Button kind="primary" disabled={outcome.busy}>
        {action}
      </Button>
      <p role="status" class={outcome.failed ? "refusal" : "done"}>
        <bdi>{outcome.message}</bdi>
      </p>
    </form>
  );
}

function Field({ label, name, optional }: { label: ComponentChildren; name: string; optional?: boolean }): VNode {
  return (
    <label>
      {label}
      <input type="text" name={name} dir="auto" required={!optional} autocomplete="off" />
    </label>
  );
}

/** As a decisions file spells an id or a name of any shape. */
const quoted = (text: string): string => (/^[\w-]+$/.test(text) ? text : JSON.stringify(text));
const decide = (line: string): Promise<Done> => call("decisions", { line });
/** A keyboard may give Arabic or Persian digits. */
const latin = (digits: string): string => digits.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

export function DecideGame({ story, onDone }: { story: GameStory; onDone: () => void }): VNode {
  const id = quoted(story.id);
  const choices = [
    { label: say("accept"), lines: [`accept ${id}`] },
    ...(story.fouls ?? []).filter(({ undoing }) => undoing.length > 0).map(({ move, undoing }) => ({ label: say("undo-move", { move }), lines: undoing })),
    ...(story.frames[0]?.state.seats ?? []).map(({ colour, name }) => ({ label: say("forfeit", { name: name || colour }), lines: [`forfeit ${id} ${colour}`] })),
    ...(story.logs ?? []).map(({ file, reference }) => ({ label: say("void-log", { file }), lines: [`void ${reference}`] })),
    { label: say("void"), lines: [`void ${id}`] },
  ];
  async function send(field: Fields): Promise<Done> {
    let done = { message: "" };
    for (const line of choices[Number(field("choice"))].lines) done = await decide(`${line}: ${field("reason")}`);
    return done;
  }
  return (
    <Form action={say("decide")} send={send} onDone={onDone}>
      <label>
        {say("decision")}
        <select name="choice">
          {choices.map(({ label }, index) => (
            <option value={index}>{label}</option>
          ))}
        </select>
      </label>
      <Field label={say("reason")} name="reason" />
    </Form>
  );
}

export function TypeResult({ table, onDone }: { table: TableState; onDone: () => void }): VNode {
  const send = (field: Fields): Promise<Done> =>
    call(`games/${table.id}/result`, { result: table.seats.map(({ colour }) => ({ player: colour, points: latin(field(colour)) })), reason: field("reason") });
  return (
    <Form action={say("save-result")} send={send} onDone={onDone}>
      <p class="quiet">{say("result-help")}</p>
      {table.seats.map((seat) => (
        <Field label={<Player {...seat} />} name={seat.colour} />
      ))}
      <Field label={say("reason")} name="reason" />
    </Form>
  );
}

export function Office({ overview, onDone }: { overview: Overview; onDone: () => void }): VNode {
  const next = overview.round + 1;
  const upload = (_: Fields, data: FormData): Promise<Done> => {
    const file = data.get("file") as File;
    return call(`uploads/${encodeURIComponent(file.name.replace(/.*\./, "log.").toLowerCase())}`, file);
  };
  const jobs = {
    "next-round": (
      <Form action={say("seat", { round: next })} send={(field) => call("rounds", { round: next, anyway: field("anyway") !== "" })} onDone={onDone}>
        {overview.round > 0 && <p class="quiet">{say("seat-help")}</p>}
        {overview.provisional && (
          <label class="tick">
            <input type="checkbox" name="anyway" /> {say("anyway")}
          </label>
        )}
      </Form>
    ),
    upload: (
      <Form action={say("upload-file")} send={upload} onDone={onDone}>
        <input type="file" name="file" aria-label={say("upload")} required />
      </Form>
    ),
    "add-player": (
      <Form action={say("add")} send={(field) => call("players", { name: field("name"), club: field("club") })} onDone={onDone}>
        <Field label={say("name")} name="name" />
        <Field label={say("club")} name="club" optional />
      </Form>
    ),
    "withdraw-player": (
      <Form action={say("withdraw", { round: next })} send={(field) => decide(`withdraw ${quoted(field("name"))} ${next}: ${field("reason")}`)} onDone={onDone}>
        <label>
          {say("player")}
          <select name="name" required>
            <option value="" />
            {overview.players.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
        <Field label={say("reason")} name="reason" />
      </Form>
    ),
    "other-decision": (
      <Form action={say("decide")} send={(field) => decide(field("line"))} onDone={onDone}>
        <Field label={say("decision-line")} name="line" />
      </Form>
    ),
  };
  return (
    <section>
      <h2>{say("office")}</h2>
      {Object.entries(jobs).map(([job, form]) => (
        <details class="tile" id={job} open={job === "next-round" || undefined}>
          <summary>{say(job as keyof typeof jobs)}</summary>
          {form}
        </details>
      ))}
    </section>
  );
}
