import type { VNode } from "preact";
import { Status } from "../../shared/GameCard.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { Acts } from "./Acts.tsx";
import { tableActs } from "./decision_forms.tsx";
import { DecisionList } from "./Decisions.tsx";
import type { Overview, Table } from "./overview.ts";
import { GameLink, waysOf } from "./Pending.tsx";
import { liveOf, titleOf } from "./wording.ts";

export function TableSheet({
  overview,
  table,
  onClose,
}: {
  overview: Overview;
  table: Table;
  onClose: () => void;
}): VNode {
  const pending = overview.pending.filter(({ id }) => id === table.id);
  const acts = tableActs(overview, table);
  // The table's own controls already void it.
  const ways = Object.entries(
    waysOf(
      pending
        .flatMap((one) => one.ways)
        .filter((way) => "decision" in way && !(way.decision.type === "void" && way.decision.game === table.id)),
    ),
  );
  return (
    <Sheet title={titleOf(table)} onClose={onClose}>
      {(table.status !== "missing" || pending.length > 0) && (
        <p class="toolbar">
          <span>
            <Status game={table} /> {table.status === "counted" ? table.outcome : liveOf(table)}
          </span>
          {table.replayable && <GameLink id={table.id} status={table.status} />}
        </p>
      )}
      {pending.map(({ text }) => (
        <p class="caution">{text}</p>
      ))}
      <DecisionList decisions={overview.decisions.filter(({ game }) => game === table.id)} />
      <Acts
        acts={{ ...Object.fromEntries(ways), ...acts }}
        first={table.status === "missing" ? "result" : undefined}
        version={pending[0]?.record_version}
        onDone={onClose}
      />
    </Sheet>
  );
}
