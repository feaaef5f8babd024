import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { colourOf } from "../../shared/codes.ts";
import { Findings } from "../../shared/Findings.tsx";
import { emblem } from "../../shared/parts.tsx";
import { entriesOf, judge, tableAt } from "../judging.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";

/** Every move as it was entered, with those that were taken back. */
export function Entries({ game }: { game: StoredGame }): VNode {
  const { findings } = judge(game.events);
  const table = tableAt(game.events);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.lastElementChild?.scrollIntoView({ block: "nearest" }), [game.events.length]);
  return (
    <ol ref={list} class="moves" tabIndex={0} aria-label={say("menu.record")}>
      {entriesOf(game.events).entries.map(({ move, number }) => (
        <li>
          <div>
            <span>{number}</span>
            <span>{emblem(colourOf(move.player))}</span>
            <span>
              {number ? table.describe(move) : <><del>{table.describe(move)}</del> {say("menu.undone")}</>}
              {move.note && <q dir="auto">{move.note}</q>}
            </span>
          </div>
          <Findings findings={findings.filter((finding) => finding.move === number)} />
        </li>
      ))}
    </ol>
  );
}
