import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { colourOf } from "../../shared/codes.ts";
import { Findings } from "../../shared/Findings.tsx";
import { Icon } from "../../shared/Icon.tsx";
import { emblem } from "../../shared/parts.tsx";
import { historyOf, type Entry } from "../events.ts";
import { judge, tableAt } from "../judging.ts";
import { say } from "../say.ts";
import type { StoredGame } from "../stored.ts";

/** Every move as it was entered, with those that were taken back. With `onChoose`, one that stands can be tapped. */
export function Entries({ game, onChoose }: { game: StoredGame; onChoose?: (number: number) => void }): VNode {
  const { findings } = judge(game.events);
  const table = tableAt(game.events);
  const { entries, latest } = historyOf(game.events);
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => void list.current?.children[entries.indexOf(latest as Entry)]?.scrollIntoView({ block: "nearest" }),
    [game.events.length],
  );

  const line = ({ move, number }: Entry): VNode[] => [
    <span>{number}</span>,
    <span>{emblem(colourOf(move.player))}</span>,
    <span>
      {number ? (
        table.describe(move)
      ) : (
        <>
          <del>{table.describe(move)}</del> {say("menu.undone")}
        </>
      )}
      {move.note && <q dir="auto">{move.note}</q>}
    </span>,
  ];
  return (
    <ol ref={list} class="entries" tabIndex={0} aria-label={say("menu.record")}>
      {entries.map((entry) => {
        const { number } = entry;
        return (
          <li>
            {number && onChoose ? (
              <button type="button" value={number} onClick={() => onChoose(number)}>
                {line(entry)}
                <Icon name="pencil" />
              </button>
            ) : (
              <div>{line(entry)}</div>
            )}
            <Findings findings={findings.filter((finding) => finding.move === number)} underMove />
          </li>
        );
      })}
    </ol>
  );
}
