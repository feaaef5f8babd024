import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "../wasm/referee.ts";
import { Board } from "./Board.tsx";
import { Button } from "./Button.tsx";
import { Findings } from "./Findings.tsx";
import { Icon } from "./Icon.tsx";
import { card, emblem, faceOf } from "./parts.tsx";
import { term } from "./texts.ts";

const sentenceOf = (frame: Frame): string => frame.sentence || term("replay.opening");

/** Steps through the frames of `referee.replay`. */
export function Replay({ frames, from = 0 }: { frames: Frame[]; from?: number }): VNode {
  const [wanted, goTo] = useState(from);
  const last = frames.length - 1;
  const at = Math.max(0, Math.min(wanted, last));
  const frame = frames[at];
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls, and only if the move is out of sight.
  useEffect(() => {
    const moves = list.current as HTMLElement;
    const { offsetTop, offsetHeight } = moves.children[at] as HTMLElement;
    moves.scrollTop = Math.min(offsetTop, Math.max(moves.scrollTop, offsetTop + offsetHeight - moves.clientHeight));
  }, [at]);
  return (
    <div class="replay">
      <div class="replay-stage">
        <Board state={frame.state}>
          {frame.move && (frame.move.card || frame.move.action === "salam") && <span key={at}>{card(faceOf(frame.move.card))}</span>}
          <div class="caption" aria-live="polite">
            <p class="aside">
              {frame.findings.length > 0 && <Icon name="flag" />} {term("replay.place", { move: at, last })}
            </p>
            <p class="said">{sentenceOf(frame)}</p>
          </div>
        </Board>
        <div class="replay-controls" data-repeats>
          <Button icon="first" label={term("replay.first")} onClick={() => goTo(0)} />
          <Button icon="back" label={term("replay.back")} onClick={() => goTo(at - 1)} />
          <input type="range" max={last} value={at} aria-label={term("replay.moves")} onInput={(event) => goTo(event.currentTarget.valueAsNumber)} />
          <Button icon="next" kind="primary" label={term("replay.next")} onClick={() => goTo(at + 1)} />
          <Button icon="last" label={term("replay.last")} onClick={() => goTo(last)} />
        </div>
      </div>
      <ol ref={list} class="moves" aria-label={term("replay.moves")}>
        {frames.map((one, number) => (
          <li>
            <button type="button" aria-current={number === at ? "step" : undefined} onClick={() => goTo(number)}>
              <span>{number || ""}</span>
              <span>{one.move && emblem(one.move.player)}</span>
              <span>{sentenceOf(one)}</span>
            </button>
            <Findings findings={one.findings} />
          </li>
        ))}
      </ol>
    </div>
  );
}
