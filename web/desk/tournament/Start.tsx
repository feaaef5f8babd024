import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { useTyped } from "../../shared/preferences.ts";
import { isolated, language } from "../../shared/texts.ts";
import { call, reasonFor } from "../api.ts";
import { FileButton, FileDrop } from "../FileDrop.tsx";
import { Field, Form, numberIn, Radio, wholeNumberIn, Trouble, type Typed } from "../Form.tsx";
import { goInstead } from "../route.ts";
import { carryOut } from "./overview.ts";
import { say } from "./say.ts";

type Columns = { name_column?: string; club_column?: string; first_row?: string };
interface List extends Columns {
  columns?: string[];
  players?: { name: string; club: string }[];
  warnings?: string[];
  error?: { message: string };
}

const TYPING_PAUSE_MS = 250;
const SWITCHES = ["tables_of_three", "results_only"] as const;

const read = (source: File, columns: Columns): Promise<List> =>
  call<List>("POST", `lists/${encodeURIComponent(source.name)}`, { body: source, query: columns }).catch((error) => ({
    error: { message: reasonFor(error) },
  }));

/** A column that is chosen by hand may be named by its first player, who must not be lost as its heading. */
const awaitsFirstRow = ({ name_column, first_row }: Columns): boolean => Boolean(name_column && !first_row);

/** The players as the service reads them, so that the organiser sees them before anything is stored. */
function useList(source: File | undefined, columns: Columns): List | undefined {
  const [list, setList] = useState<List>();
  useEffect(() => {
    if (!source) return setList(undefined);
    let isWanted = true;
    const timer = setTimeout(
      () => void read(source, columns).then((answer) => isWanted && setList(answer)),
      TYPING_PAUSE_MS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source, columns, language()]);
  return list;
}

function ListAsRead({
  list,
  columns,
  onColumns,
}: {
  list: List;
  columns: Columns;
  onColumns: (columns: Columns) => void;
}): VNode {
  const { columns: headings = [], players, warnings, error } = list;
  return (
    <>
      {headings.length > 0 && (
        <div class="pair">
          {(["name_column", "club_column"] as const).map((role) => (
            <label class="field">
              <span>{say(`start.${role}`)}</span>
              <select
                value={columns[role] ?? list[role] ?? ""}
                onChange={(event) => onColumns({ ...columns, [role]: event.currentTarget.value || undefined })}
              >
                <option value="">–</option>
                {headings.map((heading) => (
                  <option value={heading}>{heading}</option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
      {columns.name_column && (
        <fieldset class="pair">
          <legend>{say("start.first-row", { name: isolated(columns.name_column) })}</legend>
          {(["heading", "player"] as const).map((first_row) => (
            <Radio
              name="first_row"
              value={first_row}
              checked={columns.first_row === first_row}
              onChange={() => onColumns({ ...columns, first_row })}
            >
              {say(`start.first-row.${first_row}`)}
            </Radio>
          ))}
        </fieldset>
      )}
      <Trouble>{error?.message}</Trouble>
      {warnings?.map((warning) => (
        <p class="caution">{warning}</p>
      ))}
      {players && !awaitsFirstRow(columns) && (
        <section aria-live="polite">
          <h3>{say("start.read", { count: players.length })}</h3>
          <ol class="names" tabIndex={0}>
            {players.map(({ name, club }) => (
              <li>
                <bdi>{name}</bdi> <bdi class="quiet">{club}</bdi>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

function Chosen({ file, onRemove }: { file: { name: string }; onRemove: () => void }): VNode {
  return (
    <p class="toolbar">
      <span>{say("start.from", { file: isolated(file.name) })}</span>
      <Button icon="no" onClick={onRemove}>
        {say("remove")}
      </Button>
    </p>
  );
}

const pastedFile = (names: string): File | undefined =>
  names.trim() ? new File([names], `${say("start.pasted")}.txt`) : undefined;

export function Start(): VNode {
  // Swedish dates are written as the control wants them.
  const today = new Date().toLocaleDateString("sv");
  const [kept, keep] = useTyped<Partial<Record<string, string>>>("start", today, {});
  const [edition, setEdition] = useTyped<{ name: string; text: string } | null>("start-rules", today, null);
  const [showsMore] = useState(edition !== null || SWITCHES.some((name) => name in kept));
  const pasted = kept.pasted ?? "";
  const [source, setSource] = useState<{ file?: File; isPasted: boolean }>({
    file: pastedFile(pasted),
    isPasted: true,
  });
  const [columns, setColumns] = useState<Columns>({});
  const [seed] = useState(() => 1 + Math.floor(Math.random() * 9999));
  const list = useList(source.file, columns);
  const choose = (file?: File, isPasted = false): void => {
    setSource({ file, isPasted });
    setColumns({});
  };
  async function start(typed: Typed): Promise<void> {
    // What is shown may be a keystroke behind.
    const { players } = await read(source.file as File, columns);
    if (!players) return;
    await carryOut("POST", "tournament", {
      name: typed("name"),
      date: typed("date") || undefined,
      rounds: wholeNumberIn(typed("rounds"), 1, 100),
      system: typed("system"),
      seed: numberIn(typed("seed")),
      points: [1, 2, 3, 4].map((place) => numberIn(typed(`place-${place}`))).join(),
      tables_of_three: typed("tables_of_three") !== "",
      results_only: typed("results_only") !== "",
      rules: edition?.text,
      players,
    });
    keep({});
    setEdition(null);
    goInstead("tournament");
  }
  return (
    <>
      <h1>{say("start.title")}</h1>
      <Form
        action={say("start.action")}
        send={start}
        onTyped={(typed) => keep({ pasted, ...typed })}
        disabled={!list?.players || awaitsFirstRow(columns)}
      >
        <div class="columns">
          <section class="panel form">
            <h2>{say("tab.players")}</h2>
            {source.file && !source.isPasted ? (
              <Chosen file={source.file} onRemove={() => choose(pastedFile(pasted), true)} />
            ) : (
              <>
                <label class="field">
                  <span>{say("start.paste")}</span>
                  <textarea
                    name="pasted"
                    rows={7}
                    dir="auto"
                    defaultValue={pasted}
                    onInput={({ currentTarget: { value } }) => choose(pastedFile(value), true)}
                  />
                </label>
                <FileDrop label={say("start.drop")} onFiles={([file]) => choose(file)} />
              </>
            )}
            {list && <ListAsRead list={list} columns={columns} onColumns={setColumns} />}
          </section>
          <section class="panel form">
            <h2>{say("start.event")}</h2>
            <Field label={say("start.name")} name="name" value={kept.name} />
            <div class="pair">
              <label class="field">
                <span>{say("start.date")}</span>
                <input type="date" name="date" defaultValue={kept.date ?? today} />
              </label>
              <Field label={say("start.rounds")} name="rounds" value={kept.rounds ?? 5} numeric />
            </div>
            {(["rotation", "swiss"] as const).map((system) => (
              <Radio name="system" value={system} defaultChecked={system === (kept.system ?? "rotation")}>
                {say(`start.${system}`)}
              </Radio>
            ))}
            <details open={showsMore || undefined}>
              <summary>{say("start.more")}</summary>
              <div class="form">
                {SWITCHES.map((name) => (
                  <label class="tick">
                    <input type="checkbox" name={name} defaultChecked={name in kept} /> {say(`start.${name}`)}
                  </label>
                ))}
                <fieldset class="pair">
                  <legend>{say("start.points")}</legend>
                  {([1, 2, 3, 4] as const).map((place) => (
                    <Field
                      label={say(`start.place-${place}`)}
                      name={`place-${place}`}
                      value={kept[`place-${place}`] ?? 4 - place}
                      numeric
                    />
                  ))}
                </fieldset>
                <Field label={say("start.seed")} name="seed" value={kept.seed ?? seed} numeric />
                {edition ? (
                  <Chosen file={edition} onRemove={() => setEdition(null)} />
                ) : (
                  <p class="toolbar">
                    <span>{say("start.usual-rules")}</span>
                    <FileButton
                      onFiles={async ([file]) => file && setEdition({ name: file.name, text: await file.text() })}
                    >
                      {say("start.edition")}
                    </FileButton>
                  </p>
                )}
              </div>
            </details>
          </section>
        </div>
      </Form>
    </>
  );
}
