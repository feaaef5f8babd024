// Two records of one game, side by side.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { change, useRoute } from "../api.ts";
import { Field, Form, Trouble } from "../Form.tsx";
import { notify } from "../prompts.tsx";
import type { Done } from "./Decisions.tsx";
import { VerdictBadge } from "./parts.tsx";
import type { AlignedMove, Comparison, GameName, InTournament } from "./routes.ts";
import { say } from "./say.ts";

const SIDES = ["first", "second"] as const;

const cell = (move: AlignedMove | null): VNode => (
  <td>
    {move ? say("numbered", { number: move.move, text: move.text }) : <span class="quiet">{say("not-there")}</span>}
  </td>
);

interface Side {
  name: GameName;
  label: string;
  /** What can be done with it. */
  extra: VNode;
}

export function SideBySide({ sides }: { sides: [Side, Side] }): VNode {
  const {
    answer: latest,
    trouble,
    loading,
  } = useRoute<Comparison>("case/comparison", { body: { first: sides[0].name, second: sides[1].name } });
  const [showsAll, setShowsAll] = useState(false);
  const answer = loading ? undefined : latest;
  const moves = answer?.moves ?? [];
  const shown = moves.map(
    (_, index) => showsAll || moves.slice(Math.max(index - 1, 0), index + 2).some(({ same }) => !same),
  );
  return (
    <>
      <Trouble>{trouble}</Trouble>
      {answer && <p class="conclusion">{answer.conclusion}</p>}
      {answer?.conflicts.map((conflict) => (
        <p class="caution">! {conflict}</p>
      ))}
      <table class="side-by-side">
        <thead>
          <tr>
            <td />
            {sides.map(({ label, extra }, side) => (
              <td>
                <h3>
                  {say(`side.${SIDES[side]}`)} <bdi>{label}</bdi>{" "}
                  {answer && <VerdictBadge verdict={answer.records[side].verdict} />}
                </h3>
                <p>{answer?.records[side].outcome}</p>
                <p class="actions">{extra}</p>
              </td>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map(({ first, second, same, disagrees }, index) =>
            shown[index] ? (
              <tr class={disagrees ? "disagrees" : same ? "same" : undefined}>
                <th scope="row">
                  {disagrees && "!"}
                  {disagrees && <span class="spoken">{say("disagree")}</span>}
                </th>
                {cell(first)}
                {cell(second)}
              </tr>
            ) : (
              shown[index + 1] && (
                <tr class="same">
                  <td colSpan={3}>…</td>
                </tr>
              )
            ),
          )}
        </tbody>
      </table>
      {answer?.extras.map((extra) => (
        <p class="quiet">{extra}</p>
      ))}
      <label class="tick screen-only">
        <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> {say("all-moves")}
      </label>
    </>
  );
}

type Record = InTournament["records"][number];

/** Of a tournament's game that has at least two. */
export function Records({ game, records }: { game: string; records: Record[] }): VNode {
  const [other, setOther] = useState(1);
  const [chosen, choose] = useState<Record>();
  const counting = records.filter(({ state }) => state === "counts");
  const side = (record: Record): Side => ({
    name: { game, record: record.reference },
    label: record.label,
    extra: (
      <>
        {(record.state !== "counts" || counting.length === 1) && (
          <span class={record.state === "counts" ? "badge good" : "badge"}>{say(`record.${record.state}`)}</span>
        )}
        {(record.state !== "counts" || counting.length > 1) && (
          <Button onClick={() => choose(record)}>{say("choose-record")}</Button>
        )}
      </>
    ),
  });
  async function adopt(reference: string, reason: string): Promise<void> {
    const done = await change<Done>("POST", `games/${encodeURIComponent(game)}/choice`, {
      body: { reference, reason },
    });
    choose(undefined);
    notify(done.message ?? say("decided"), done.remarks);
  }
  return (
    <section class="panel records">
      <h2>{say("records", { count: records.length })}</h2>
      {records.length > 2 && (
        <label class="field screen-only">
          <span>{say("compare-with")}</span>
          <select value={other} onChange={(event) => setOther(Number(event.currentTarget.value))}>
            {records.map(({ label }, index) => index > 0 && <option value={index}>{label}</option>)}
          </select>
        </label>
      )}
      <SideBySide sides={[side(records[0]), side(records[other] ?? records[1])]} />
      {chosen && (
        <Sheet title={say("choose-record")} onClose={() => choose(undefined)}>
          <Form action={say("choose-record")} send={(typed) => adopt(chosen.reference, typed("reason"))}>
            <p>
              <bdi>{chosen.label}</bdi>
            </p>
            <p class="quiet">{say("choose-record.help")}</p>
            <Field label={say("reason")} name="reason" />
          </Form>
        </Sheet>
      )}
    </section>
  );
}
