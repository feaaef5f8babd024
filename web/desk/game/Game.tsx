// The place "A game": #/game/ID for a tournament's, #/game/FILE/INDEX for a dropped one, and two of those side by side.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../shared/Button.tsx";
import { frameNumbered } from "../../shared/game.ts";
import { Replay } from "../../shared/Replay.tsx";
import { term } from "../../shared/texts.ts";
import { call, useRoute } from "../api.ts";
import { download, fileNameOf, printPage } from "../files.ts";
import { Trouble } from "../Form.tsx";
import { Copies } from "../games/Copies.tsx";
import { Questions } from "../games/Questions.tsx";
import { complain } from "../prompts.tsx";
import { go, href } from "../route.ts";
import { Decisions } from "./Decisions.tsx";
import { Problems, Seats, VerdictBadge, WinnerBadge } from "./parts.tsx";
import { Records, SideBySide } from "./Records.tsx";
import {
  isDropped,
  type Case,
  type DroppedGame,
  type GameName,
  type InTournament,
  type WeighedFinding,
} from "./routes.ts";
import { say } from "./say.ts";
import { WhatIf, type Draft } from "./WhatIf.tsx";

function Finding({
  finding,
  onShow,
  onTry,
}: {
  finding: WeighedFinding;
  onShow?: () => void;
  onTry: () => void;
}): VNode {
  const { heading, message, effect, assumes, winner_changed: changed, lifted, removable, move } = finding;
  return (
    <li>
      <div>
        <h3>
          {heading} {lifted && <span class="badge">{say("lifted")}</span>}
        </h3>
        <p>{message}</p>
        {assumes && <p class="quiet">{assumes}</p>}
        <p class="effect">
          <WinnerBadge changed={changed} /> {effect}
        </p>
      </div>
      <div class="actions">
        {move > 0 && onShow && <Button onClick={onShow}>{say("show-move")}</Button>}
        {removable && <Button onClick={onTry}>{say("try-without")}</Button>}
      </div>
    </li>
  );
}

function RulingButtons({ name, title }: { name: GameName; title: string }): VNode {
  const withRuling = (use: (html: string) => void) => () =>
    void call<{ html: string }>("GET", "case/ruling", { query: name }).then(({ html }) => use(html), complain);
  return (
    <>
      <Button onClick={withRuling(printPage)}>{say("print-ruling")}</Button>
      <Button
        icon="download"
        label={say("save-ruling")}
        onClick={withRuling((html) => download(fileNameOf(say("ruling-file", { title }), "html"), html, "text/html"))}
      />
    </>
  );
}

function OneGame({ name }: { name: GameName }): VNode {
  const id = isDropped(name) ? undefined : name.game;
  // A reload must not show every hand on a screen that is turned to a player.
  const [viewer, showTo] = useState<string>(history.state?.viewer ?? "");
  const setViewer = (chosen: string): void => {
    history.replaceState({ ...history.state, viewer: chosen }, "");
    showTo(chosen);
  };
  const {
    answer: game,
    trouble,
    loading,
  } = useRoute<Case>("case", { query: { ...name, as: viewer || undefined }, live: id !== undefined });
  const { answer: standing } = useRoute<InTournament>(id === undefined ? null : `replays/${encodeURIComponent(id)}`, {
    live: true,
  });
  const [frame, setFrame] = useState<number>();
  const [drafts, setDrafts] = useState<Draft[]>([{}]);
  const replayHeading = useRef<HTMLHeadingElement>(null);
  const whatIfHeading = useRef<HTMLHeadingElement>(null);
  const frameOf = (move = 0): number => (game?.replay ? frameNumbered(game.replay, move) : 0);
  const turnTo = (heading: HTMLElement | null): void => {
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  };
  // A screen that is turned to a player shows the replay and nothing else.
  const isOwn = viewer === "";
  // While two records conflict, neither may blame a player or name a winner.
  const isAgreed = standing?.status !== "conflict" && (id === undefined || standing !== undefined);
  return (
    <article class="game">
      <div class="toolbar">
        <h1>
          <bdi>{game?.title ?? id}</bdi>{" "}
          {game && isOwn && isAgreed && game.last_move !== 0 && <VerdictBadge verdict={game.verdict} />}
        </h1>
        {game?.replay && isOwn && (
          <div class="actions">
            {isDropped(name) && <Copies of={name} onHandedIn={() => game.copy_of && go("game", game.copy_of)} />}
            {!game.copy_of && <RulingButtons name={name} title={game.title} />}
          </div>
        )}
      </div>
      <Seats seats={(game?.replay && game.seats) ?? standing?.seats ?? []} />
      <Trouble>{trouble}</Trouble>
      {isOwn && (
        <>
          {game?.copy_of && (
            <p class="caution">
              {say("copy")} <a href={href("game", game.copy_of)}>{say("copy.open")}</a>
            </p>
          )}
          {isAgreed && <p class="conclusion">{game?.outcome}</p>}
          {standing && standing.status !== "counted" && (
            <p class="caution">
              {standing.pending ? say("pending", { reason: standing.pending.message }) : standing.outcome}
            </p>
          )}
          {isDropped(name) && game && <Questions file={name.file} index={name.index} errors={game.errors} />}
          {!isDropped(name) && <Problems problems={game?.errors ?? []} tone="trouble" />}
          <Problems problems={game?.warnings ?? []} tone="caution" />
          {id !== undefined && standing && standing.records.length > 1 && (
            <Records game={id} records={standing.records} />
          )}
          {isAgreed && game?.weighed && game.weighed.length > 0 && (
            <section class="panel weighed">
              <h2>{say("findings")}</h2>
              <ul class="rows">
                {game.weighed.map((finding) => (
                  <Finding
                    finding={finding}
                    onShow={
                      game.last_move
                        ? () => {
                            setFrame(frameOf(finding.move));
                            turnTo(replayHeading.current);
                          }
                        : undefined
                    }
                    onTry={() => {
                      setDrafts([{ move: finding.move }]);
                      turnTo(whatIfHeading.current);
                    }}
                  />
                ))}
              </ul>
              {game.together && <p class="conclusion">{game.together}</p>}
            </section>
          )}
        </>
      )}
      {game?.replay && game.replay.frames.length > 1 && (
        <section class="watching">
          <div class="toolbar">
            <h2 ref={replayHeading} tabIndex={-1}>
              {say("replay")}
            </h2>
            <label class="seen-by screen-only">
              {say("seen-by")}
              <select value={viewer} onChange={(event) => setViewer(event.currentTarget.value)}>
                <option value="">{say("seen-by.arbiter")}</option>
                <option value="public">{say("seen-by.public")}</option>
                {game.seats.map((seat) => (
                  <option value={seat.colour}>{seat.name || term(`colour.${seat.colour}`)}</option>
                ))}
              </select>
            </label>
          </div>
          {standing?.status === "conflict" && <p class="caution">{say("replay.one-record")}</p>}
          {!isOwn && <p class="quiet">{say("seen-by.help")}</p>}
          <div style={{ visibility: loading ? "hidden" : undefined }}>
            <Replay replay={game.replay} at={frame ?? frameOf(game.weighed?.[0]?.move)} onMove={setFrame} />
          </div>
        </section>
      )}
      {isOwn && (
        <div class="columns">
          {isAgreed && game?.moves && game.moves.length > 0 && (
            <WhatIf name={name} game={game} drafts={drafts} onDrafts={setDrafts} heading={whatIfHeading} />
          )}
          {(standing ?? game?.replay) && !(game?.copy_of && game.decisions?.length === 0) && (
            <Decisions
              name={name}
              game={game}
              isAgreed={isAgreed}
              decided={standing?.decisions ?? game?.decisions ?? []}
            />
          )}
        </div>
      )}
      {game?.fingerprint && isOwn && standing?.status !== "missing" && (
        <p class="quiet">
          {say("fingerprint")} <bdi dir="ltr">{game.fingerprint}</bdi>
        </p>
      )}
    </article>
  );
}

function TwoGames({ names }: { names: [DroppedGame, DroppedGame] }): VNode {
  const side = (name: DroppedGame) => ({
    name,
    label: name.index > 1 ? `${name.file} (${name.index})` : name.file,
    extra: (
      <a class="button" href={href("game", name.file, name.index)}>
        {say("open")}
      </a>
    ),
  });
  return (
    <article class="game">
      <h1>{say("records", { count: 2 })}</h1>
      <SideBySide sides={[side(names[0]), side(names[1])]} />
    </article>
  );
}

export function Game({ path }: { path: string[] }): VNode {
  const dropped = (at: number): DroppedGame => ({ file: path[at], index: Number(path[at + 1]) });
  if (path.length >= 4) return <TwoGames names={[dropped(0), dropped(2)]} />;
  return <OneGame key={path.join("/")} name={path.length >= 2 ? dropped(0) : { game: path[0] ?? "" }} />;
}
