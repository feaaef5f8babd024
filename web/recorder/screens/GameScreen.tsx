import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Viewpoint } from "../../shared/Board.tsx";
import { Button } from "../../shared/Button.tsx";
import { Findings } from "../../shared/Findings.tsx";
import { redraw } from "../../shared/mount.tsx";
import { recall, remember } from "../../shared/preferences.ts";
import { Sheet } from "../../shared/Sheet.tsx";
import type { Action, Finding } from "../../shared/game.ts";
import type { LoggedMove, Score, TableEvent } from "../../wasm/referee.ts";
import { historyOf } from "../events.ts";
import type { Hall } from "../hall.ts";
import { isOfAMove, judge } from "../judging.ts";
import { switchTo } from "../navigation.ts";
import { useRecorder } from "../recording.ts";
import { say } from "../say.ts";
import { shelf } from "../shelf.ts";
import { isCounted, isSame, startOf, type StoredGame } from "../stored.ts";
import { AnyMove } from "./AnyMove.tsx";
import { Bar } from "./Bar.tsx";
import { Count } from "./Count.tsx";
import { Menu } from "./Menu.tsx";
import { Moves } from "./Moves.tsx";
import { Notice } from "./Notice.tsx";
import { Play } from "./Play.tsx";
import { Result } from "./Result.tsx";
import { Status } from "./Status.tsx";

type Opened =
  | { sheet: "menu" }
  | { sheet: "moves"; number?: number }
  | { sheet: "any-move"; action?: Action }
  | { sheet: "foul"; findings: Finding[]; event?: TableEvent };

/** What a screen may do to the game. */
export interface Controls {
  play(move: LoggedMove): void;
  undo(): void;
  canUndo: boolean;
  /** There only while a move that was taken back can be brought back. */
  redo?: () => void;
  anyMove(action?: Action): void;
  listMoves(number?: number): void;
}

function Following({ hall, game }: { hall: Hall; game: StoredGame }): VNode {
  return (
    <section class="following" role="status">
      <h2>{say("hall.following")}</h2>
      <p class="quiet">{say("hall.following.advice")}</p>
      <Button kind="primary" icon="pencil" onClick={() => hall.takeOver(game.key)}>
        {say("hall.take-over")}
      </Button>
    </section>
  );
}

function setViewpoint({ turned, mirrored }: Viewpoint): void {
  remember("turned", String(turned));
  remember("mirrored", String(mirrored));
  redraw();
}

export function GameScreen({ game, hall: anyHall }: { game: StoredGame; hall?: Hall }): VNode {
  const hall = game.hall && anyHall;
  const { record, problem, dismiss } = useRecorder(game, hall);
  const [opened, open] = useState<Opened>();
  const [recounting, setRecounting] = useState(false);
  const viewpoint = { turned: Number(recall("turned")) || 0, mirrored: recall("mirrored") === "true" };
  const judgement = judge(game.events);
  const { state } = judgement;
  const history = historyOf(game.events);
  const close = (): void => open(undefined);

  const play = (move: LoggedMove): void => {
    const findings = record({ move: { ...move, unixMillis: Date.now() } })?.filter(isOfAMove);
    open(findings?.length ? { sheet: "foul", findings, event: shelf.get(game.key)?.events.at(-1) } : undefined);
  };
  const controls: Controls = {
    play,
    undo() {
      close();
      const now = shelf.get(game.key);
      const { reversal } = historyOf(now?.events ?? []);
      if (reversal) record({ amend: reversal });
      else if (now?.glance.played) record({ undo: true });
    },
    canUndo: state.played > 0 || history.reversal !== undefined,
    redo:
      history.redo &&
      (() => {
        const move = historyOf(shelf.get(game.key)?.events ?? []).redo;
        if (move) record({ move });
      }),
    anyMove: (action) => open({ sheet: "any-move", action }),
    listMoves: (number) => open({ sheet: "moves", number }),
  };

  const seated = hall?.seated;
  const nextRound = seated?.key !== game.key ? seated?.key : undefined;
  const following = hall && game.hall?.following && !nextRound ? <Following hall={hall} game={game} /> : undefined;
  const isOver = state.phase === "over";
  const asksCount = isOver && (recounting || !isCounted(game));
  const count = (result: Score[]): void => void (record({ result }) && setRecounting(false));

  return (
    <div class={isOver ? undefined : "whole"} data-played={state.played}>
      <Bar title={startOf(game).id ?? ""} status={<Status hall={hall} game={game} />}>
        {nextRound && (
          <Button kind="primary" onClick={() => switchTo({ screen: "game", key: nextRound })}>
            {say("hall.round", { round: seated?.round ?? 0 })}
          </Button>
        )}
        <Button kind="plain" icon="menu" label={say("menu")} onClick={() => open({ sheet: "menu" })} />
      </Bar>
      {!isOver && (
        <Play game={game} judgement={judgement} viewpoint={viewpoint} controls={controls} instead={following} />
      )}
      {asksCount && <Count game={game} state={state} controls={controls} instead={following} onCount={count} />}
      {isOver && !asksCount && (
        <Result
          game={game}
          hall={hall}
          judgement={judgement}
          controls={controls}
          instead={following}
          onRecount={() => setRecounting(true)}
        />
      )}

      {opened?.sheet === "menu" && (
        <Menu
          game={game}
          hall={hall}
          viewpoint={viewpoint}
          onViewpoint={setViewpoint}
          onMoves={() => controls.listMoves()}
          onClose={close}
        />
      )}
      {opened?.sheet === "moves" && (
        <Moves
          game={game}
          state={state}
          number={opened.number}
          onRecord={following ? undefined : record}
          onClose={close}
        />
      )}
      {opened?.sheet === "any-move" && !following && (
        <AnyMove
          game={game}
          state={state}
          given={{ action: opened.action }}
          onRecord={(happening) => "move" in happening && play(happening.move)}
          onClose={close}
        />
      )}
      {/* Once the game has moved on, "take it back" would take back another move. */}
      {opened?.sheet === "foul" && isSame(opened.event, game.events.at(-1)) && !following && (
        <Sheet
          urgent
          title={say(opened.findings.some(({ foul }) => foul) ? "foul.title" : "finding.title")}
          onClose={close}
          actions={
            <>
              <Button icon="undo" onClick={controls.undo}>
                {say("foul.take-back")}
              </Button>
              <Button icon="flag" onClick={close}>
                {say("foul.keep")}
              </Button>
            </>
          }
        >
          <Findings findings={opened.findings} />
          <p class="quiet">{say("foul.advice")}</p>
        </Sheet>
      )}
      {problem && (
        <Notice title={say("not-recorded")} onClose={dismiss}>
          <p>{problem}</p>
        </Notice>
      )}
    </div>
  );
}
