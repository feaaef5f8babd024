// "Did it change the winner?"
import type { RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { useRoute } from "../api.ts";
import { Field, Form, Trouble } from "../Form.tsx";
import { decide } from "./Decisions.tsx";
import { MoveMenu, ReplacementMenu } from "./menus.tsx";
import { Figures, WinnerBadge } from "./parts.tsx";
import { isDropped, type Case, type Change, type GameName, type Rows, type WhatIf as Answer } from "./routes.ts";
import { say } from "./say.ts";

/** A change whose move may be still to choose. */
export type Draft = Partial<Change>;

function Outlook({ name, move }: { name: GameName; move: number }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { answer, trouble, loading } = useRoute<{ rows: Rows; notes: string }>(isOpen ? "case/outlook" : null, {
    query: { ...name, move },
  });
  return (
    <details class="outlook" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say("outlook")}</summary>
      <Trouble>{trouble}</Trouble>
      {loading && <progress aria-label={say("outlook")} />}
      {answer && !loading && (
        <>
          <Figures rows={answer.rows} />
          <p class="quiet">{answer.notes}</p>
        </>
      )}
    </details>
  );
}

interface Props {
  name: GameName;
  game: Case;
  drafts: Draft[];
  onDrafts: (drafts: Draft[]) => void;
  heading: RefObject<HTMLHeadingElement | null>;
}

export function WhatIf({ name, game, drafts, onDrafts, heading }: Props): VNode {
  const changes = drafts.filter(({ move }) => move !== undefined);
  const isComplete = changes.length > 0 && changes.every(({ replacement }) => replacement !== "");
  const {
    answer: latest,
    trouble,
    loading,
  } = useRoute<Answer>(isComplete ? "case/what-if" : null, {
    body: { ...name, changes },
    live: !isDropped(name),
  });
  // Only the answer to the changes that are shown may be applied.
  const answer = loading || trouble ? undefined : latest;
  const set = (index: number, draft: Draft): void => onDrafts(drafts.map((old, at) => (at === index ? draft : old)));
  return (
    <section class={answer ? "panel what-if" : "panel what-if screen-only"}>
      <h2 ref={heading} tabIndex={-1}>
        {say("what-if")}
      </h2>
      {drafts.map(({ move, replacement }, index) => (
        <div key={index} class="form draft">
          <MoveMenu
            label={say("move")}
            moves={game.moves ?? []}
            value={move}
            onChoose={(chosen) => set(index, { move: chosen })}
          />
          {move !== undefined && (
            <ReplacementMenu
              key={move}
              name={name}
              move={move}
              label={say("instead")}
              none={say("take-out")}
              value={replacement ?? ""}
              onChoose={(replacement) => set(index, { move, replacement })}
            />
          )}
        </div>
      ))}
      {changes.length === 0 && <p class="quiet">{say("what-if.help")}</p>}
      {changes.length > 0 && (
        <p class="actions">
          {changes.length === drafts.length && (
            <Button icon="plus" onClick={() => onDrafts([...drafts, {}])}>
              {say("another-change")}
            </Button>
          )}
          <Button onClick={() => onDrafts([{}])}>{say("start-again")}</Button>
        </p>
      )}
      <Trouble>{trouble}</Trouble>
      <div role="status">
        {answer && (
          <p class="conclusion">
            <WinnerBadge changed={answer.winner_changed} /> {answer.conclusion}
          </p>
        )}
      </div>
      {answer && (
        <>
          <Figures rows={answer.scores} />
          {answer.shares_explained && <p>{answer.shares_explained}</p>}
          <h3>{say("assumes")}</h3>
          <ul class="assumptions">
            {answer.assumptions.map((assumption) => (
              <li>{assumption}</li>
            ))}
          </ul>
          <div class="screen-only">
            {answer.no_decisions ? (
              <p class="caution">{answer.no_decisions}</p>
            ) : (
              <Form
                action={say("apply")}
                version={game.record_version}
                send={(typed, seen) =>
                  decide(name, answer.decisions, typed("reason"), seen).then(() => {
                    onDrafts([{}]);
                    heading.current?.focus();
                  })
                }
              >
                <p class="quiet">{say("apply.help", { count: answer.decisions.length })}</p>
                <Field label={say("reason")} name="reason" />
              </Form>
            )}
          </div>
        </>
      )}
      {game.unfinished && <Outlook name={name} move={(game.last_move ?? 0) + 1} />}
    </section>
  );
}
