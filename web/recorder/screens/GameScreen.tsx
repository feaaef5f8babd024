import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Viewpoint } from "../../shared/Board.tsx";
import { Button } from "../../shared/Button.tsx";
import { Findings } from "../../shared/Findings.tsx";
import { redraw } from "../../shared/mount.tsx";
import { recall, remember } from "../../shared/preferences.ts";
import { Sheet } from "../../shared/Sheet.tsx";
import type { Action, Finding, LoggedMove } from "../../wasm/referee.ts";
import type { Hall } from "../hall.ts";
import { judge, tableAt } from "../judging.ts";
import { switchTo } from "../navigation.ts";
import { useRecorder } from "../recording.ts";
import { say } from "../say.ts";
import { isCounted, startOf, type StoredGame } from "../stored.ts";
import { AnyMove } from "./AnyMove.tsx";
import { Bar } from "./Bar.tsx";
import { Count } from "./Count.tsx";
import { Menu } from "./Menu.tsx";
import { Notice } from "./Notice.tsx";
import { Play } from "./Play.tsx";
import { Result } from "./Result.tsx";
import { Status } from "./Status.tsx";

type Opened = { sheet: "menu" } | { sheet: "any-move"; action?: Action } | { sheet: "foul"; move: LoggedMove; findings: Finding[]; stored: number };

/** What a screen may do to the game. */
export interface Controls {
  play(move: LoggedMove): void;
  undo(): void;
  anyMove(action?: Action): void;
}

function Following({ hall }: { hall: Hall }): VNode {
  return (
    <section class="following" role="status">
      <h2>{say("hall.following")}</h2>
      <p class="quiet">{say("hall.following.advice")}</p>
      <Button kind="primary" icon="pencil" onClick={() => hall.takeOver()}>{say("hall.take-over")}</Button>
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
  const close = (): void => open(undefined);

  const controls: Controls = {
    async play(move) {
      close();
      const findings = await record({ move });
      if (findings?.length) open({ sheet: "foul", move, findings, stored: game.events.length + 1 });
    },
    undo() {
      close();
      void record({ undo: true });
    },
    anyMove: (action) => open({ sheet: "any-move", action }),
  };

  const seated = hall?.seated;
  const following = hall?.following && seated?.key === game.key ? <Following hall={hall} /> : undefined;
  const nextRound = seated?.key !== game.key ? seated?.key : undefined;
  const isOver = state.phase === "over" && (isCounted(game) || !following);
  const asksCount = isOver && (recounting || !isCounted(game));

  return (
    <div class={isOver ? undefined : "whole"} data-played={state.played}>
      <Bar title={startOf(game).id ?? ""} status={<Status hall={hall} />}>
        {nextRound && <Button kind="primary" onClick={() => switchTo({ screen: "game", key: nextRound })}>{say("hall.round", { round: seated?.round ?? 0 })}</Button>}
        <Button kind="plain" icon="menu" label={say("menu")} onClick={() => open({ sheet: "menu" })} />
      </Bar>
      {!isOver && <Play game={game} judgement={judgement} viewpoint={viewpoint} controls={controls} instead={following} />}
      {asksCount && <Count game={game} state={state} controls={controls} onCount={(result) => void record({ result }).then(() => setRecounting(false))} />}
      {isOver && !asksCount && <Result game={game} judgement={judgement} instead={following} onUndo={controls.undo} onRecount={() => setRecounting(true)} />}

      {opened?.sheet === "menu" && <Menu game={game} hall={hall} viewpoint={viewpoint} onViewpoint={setViewpoint} onClose={close} />}
      {opened?.sheet === "any-move" && !following && <AnyMove game={game} state={state} action={opened.action} onPlay={controls.play} onClose={close} />}
      {/* Once the game has moved on, "take it back" would take back another move. */}
      {opened?.sheet === "foul" && opened.stored === game.events.length && !following && (
        <Sheet
          urgent
          title={say("foul.title")}
          onClose={close}
          actions={
            <>
              <Button icon="undo" onClick={controls.undo}>{say("foul.take-back")}</Button>
              <Button icon="flag" onClick={close}>{say("foul.keep")}</Button>
            </>
          }
        >
          <p><b>{tableAt(game.events).describe(opened.move)}</b></p>
          <Findings findings={opened.findings} />
          <p class="quiet">{say("foul.advice")}</p>
        </Sheet>
      )}
      {problem && <Notice title={say("not-recorded")} onClose={dismiss}><p>{problem}</p></Notice>}
      {hall?.copied && <Notice title={say("hall.copied")} onClose={() => hall.dismissCopy()}><p>{say("hall.copied.advice")}</p></Notice>}
    </div>
  );
}
