// The games that do not count yet, each with its ways out.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { href } from "../route.ts";
import { ActForm, type Act } from "./Acts.tsx";
import { refiling } from "./decision_forms.tsx";
import { revoke } from "./Decisions.tsx";
import { tablesOf, type Overview, type Pending } from "./overview.ts";
import { say } from "./say.ts";
import { titleOf } from "./wording.ts";

export function GameLink({ id, status }: { id: string; status: string }): VNode {
  return (
    <a class="button" href={href("game", id)}>
      {say(status === "conflict" ? "compare" : "open-game")}
    </a>
  );
}

/** The ways that are decisions, by their labels. */
export function waysOf(ways: Pending["ways"]): Record<string, Act> {
  const deciding = ways.filter((way) => "decision" in way);
  return Object.fromEntries(
    deciding.map(({ label, decision }) => [
      label,
      { label, decision: () => decision, needsReason: decision.type !== "alias" },
    ]),
  );
}

function Item({
  overview,
  pending,
  onAct,
}: {
  overview: Overview;
  pending: Pending;
  onAct: (act: Act) => void;
}): VNode {
  const { id, reference, reason, text, ways } = pending;
  const table = tablesOf(overview).find((one) => one.id === id);
  const mayBeMisfiled = reference && reason !== "unreadable" && (!table || reason === "wrong-players");
  const acts = [
    ...Object.values(waysOf(ways)),
    ...(mayBeMisfiled ? [refiling(overview, reference.includes("@") ? pending : { id })] : []),
  ];
  return (
    <li>
      {table && (
        <h3>
          <a href={href("tournament", "rounds", table.round, id)}>{titleOf(table)}</a>
        </h3>
      )}
      <p class={table && "cause"}>{text}</p>
      <p class="actions">
        {pending.replayable && <GameLink id={id} status={reason} />}
        {table && reason === "missing" && (
          <a class="button" href={href("tournament", "rounds", table.round, id)}>
            {say("result")}
          </a>
        )}
        {ways.map(
          (way) =>
            "revoke" in way && (
              <Button onClick={() => revoke(overview.decisions.filter(({ number }) => number === way.revoke))}>
                {way.label}
              </Button>
            ),
        )}
        {acts.map((act) => (
          <Button onClick={() => onAct(act)}>{act.label}</Button>
        ))}
      </p>
    </li>
  );
}

export function ToSettle({ overview }: { overview: Overview }): VNode {
  const [chosen, choose] = useState<{ act: Act; of: Pending }>();
  const now = overview.pending.find(({ reference }) => reference === chosen?.of.reference);
  const close = (): void => choose(undefined);
  return (
    <>
      {overview.pending.length > 0 && (
        <section class="panel to-settle">
          <h2>{say("pending")}</h2>
          <ul>
            {overview.pending.map((pending) => (
              <Item
                key={`${pending.id} ${pending.reference}`}
                overview={overview}
                pending={pending}
                onAct={(act) => choose({ act, of: pending })}
              />
            ))}
          </ul>
        </section>
      )}
      {chosen && (
        <Sheet title={chosen.act.label} onClose={close}>
          <p>{(now ?? chosen.of).text}</p>
          <ActForm act={chosen.act} version={now?.record_version} onDone={close} />
        </Sheet>
      )}
    </>
  );
}
