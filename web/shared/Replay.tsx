import "./replay.css";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "./Board.tsx";
import { Button } from "./Button.tsx";
import { Findings } from "./Findings.tsx";
import { positionsOf, type Frame, type Position, type Replay as ReplayJson } from "./game.ts";
import { Icon } from "./Icon.tsx";
import { card, classes, emblem, shownFace, withShortNames } from "./parts.tsx";
import { ScoreChart } from "./ScoreChart.tsx";
import { language, term } from "./texts.ts";

const MILLISECONDS_A_MOVE = 1300;

interface Props {
  replay: ReplayJson;
  /** The frame to show, with `onMove`. Without them the viewer keeps its own place. */
  at?: number;
  onMove?: (at: number) => void;
  /** What stands under the controls, such as a choice of whose eyes to use. */
  children?: ComponentChildren;
}

/** Keys go to the viewer that has the focus, or to the only one on the page. */
function useKeys(root: RefObject<HTMLElement | null>, actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isOurs = root.current?.contains(target) || document.querySelectorAll(".replay").length === 1;
      const dialog = target.closest("dialog");
      const isBusy = target.matches("input, select, textarea") || (dialog && !dialog.contains(root.current));
      const action = actions[event.key] ?? actions[event.code];
      if (!isOurs || isBusy || !action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });
}

function Moves({ frames, at, goTo }: { frames: Frame[]; at: number; goTo: (at: number) => void }): VNode {
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls, and only if the move is out of sight.
  useEffect(() => {
    const moves = list.current as HTMLElement;
    const { offsetTop, offsetHeight } = moves.children[at] as HTMLElement;
    moves.scrollTop = Math.min(offsetTop, Math.max(moves.scrollTop, offsetTop + offsetHeight - moves.clientHeight));
  }, [at, frames]);
  return (
    <ol ref={list} class="moves" aria-label={term("replay.moves")}>
      {frames.map(({ number, mark, move, sentence, findings = [], notes = [] }, index) => (
        <li class={mark}>
          <button type="button" aria-current={index === at ? "step" : undefined} onClick={() => goTo(index)}>
            <span>{mark === "inserted" ? "+" : number || ""}</span>
            <span>{move && emblem(move.player)}</span>
            <span>{sentence}</span>
          </button>
          <Findings findings={findings} underMove />
          {notes.map((note) => (
            <p class="move-note">{note}</p>
          ))}
        </li>
      ))}
    </ol>
  );
}

function Caption({ frames, at, position }: { frames: Frame[]; at: number; position: Position }): VNode {
  const { number, mark, sentence, findings } = frames[at];
  const last = frames.findLast((frame) => frame.mark !== "inserted")?.number ?? 0;
  return (
    <div class="caption" aria-live="polite">
      <p class="aside">
        {findings && <Icon name="flag" />}{" "}
        {term(mark === "inserted" ? "replay.before" : "replay.place", { move: number, last })}
      </p>
      <p class={classes("said", mark)}>{withShortNames(sentence, position)}</p>
    </div>
  );
}

/** Steps through a game. It shows whatever the replay holds: the program has already chosen who sees what. */
export function Replay({ replay, at: given, onMove, children }: Props): VNode {
  const { frames } = replay;
  const positions = useMemo(() => positionsOf(replay), [replay]);
  const [own, setOwn] = useState(given ?? 0);
  const [playing, setPlaying] = useState(false);
  const last = frames.length - 1;
  const within = (frame: number): number => Math.max(0, Math.min(frame, last));
  const at = within(onMove && given !== undefined ? given : own);

  // Play stops at the end, and at a finding, which takes longer to read.
  const show = (frame: number, play = false): void => {
    const next = within(frame);
    setPlaying(play && next < last && !frames[next].findings);
    setOwn(next);
    onMove?.(next);
  };
  const toggle = (): void => (playing ? setPlaying(false) : show(at === last ? 0 : at + 1, true));
  useEffect(() => {
    const timer = playing ? window.setTimeout(() => show(at + 1, true), MILLISECONDS_A_MOVE) : 0;
    return () => clearTimeout(timer);
  }, [playing, at]);

  const root = useRef<HTMLDivElement>(null);
  const rightward = language() === "ar" ? -1 : 1;
  useKeys(root, {
    Home: () => show(0),
    End: () => show(last),
    ArrowLeft: () => show(at - rightward),
    ArrowRight: () => show(at + rightward),
    KeyP: toggle,
  });

  const played = frames[at].card;
  return (
    <div ref={root} class="replay">
      <div class="replay-stage">
        <Board state={positions[at]}>
          {played && <span key={at}>{card(shownFace(played))}</span>}
          <Caption frames={frames} at={at} position={positions[at]} />
        </Board>
        <div class="replay-controls" data-repeats>
          <Button icon="first" label={term("replay.first")} onClick={() => show(0)} />
          <Button icon="back" label={term("replay.back")} onClick={() => show(at - 1)} />
          <Button
            icon={playing ? "pause" : "play"}
            label={term(playing ? "replay.pause" : "replay.play")}
            onClick={toggle}
          />
          <input
            type="range"
            max={last}
            value={at}
            aria-label={term("replay.moves")}
            onInput={(event) => show(event.currentTarget.valueAsNumber)}
          />
          <Button icon="next" kind="primary" label={term("replay.next")} onClick={() => show(at + 1)} />
          <Button icon="last" label={term("replay.last")} onClick={() => show(last)} />
        </div>
        {children}
      </div>
      <div class="replay-side">
        <Moves frames={frames} at={at} goTo={show} />
        <ScoreChart positions={positions} at={at} />
        {frames[0].changes.hands && <p class="quiet">{term("replay.dashed")}</p>}
      </div>
    </div>
  );
}
