import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { art } from "../../shared/art.tsx";
import { Button } from "../../shared/Button.tsx";
import { Findings } from "../../shared/Findings.tsx";
import { Icon } from "../../shared/Icon.tsx";
import { Banner, nameOf, Player, scoreOf, teamOf } from "../../shared/parts.tsx";
import { listOf, term } from "../../shared/texts.ts";
import type { Hall } from "../hall.ts";
import { fingerprintWithoutCards, type Judgement } from "../judging.ts";
import { goTo } from "../navigation.ts";
import { say } from "../say.ts";
import { isSent, type StoredGame } from "../stored.ts";
import { Exports } from "./Exports.tsx";
import type { Controls } from "./GameScreen.tsx";
import { playAgain } from "./SetUp.tsx";

interface Props {
  game: StoredGame;
  hall?: Hall;
  judgement: Judgement;
  controls: Controls;
  /** Shown in place of what would change the record. */
  instead?: VNode;
  onRecount: () => void;
}

export function Result({ game, hall, judgement: { state, findings }, controls, instead, onRecount }: Props): VNode {
  const { result } = state;
  const hasCount = Object.keys(result).length > 0;
  const effects = hall?.effectsOn(game) ?? [];
  const isDecided = effects.length > 0 || game.hall?.closed;
  const winners = isDecided ? [] : state.winners;
  const noWinner = say(isDecided ? "result.see-standings" : "result.unknown");
  // Before the screen is painted, or its keys would move under a finger.
  useLayoutEffect(() => scrollTo(0, 0), []);
  const signed = useMemo(() => fingerprintWithoutCards(game.events), [game.events.length]);
  return (
    <main class="result">
      <Banner title={winners.length > 0 ? listOf(winners.map((colour) => nameOf(state, colour))) : noWinner}>
        {art("crown")}
        {winners.length > 0 && (
          <p>{say(findings.length > 0 ? "result.as-played" : "result.won", { count: winners.length })}</p>
        )}
      </Banner>
      <div class="column">
        {isDecided && <p class="foul decided">{[...effects, say("result.decided")].join(" ")}</p>}
        <table class="scores panel">
          <thead>
            <tr>
              <th scope="col">{say("result.player")}</th>
              {hasCount && <th scope="col">{say("result.count")}</th>}
              <th scope="col">{say("result.score")}</th>
            </tr>
          </thead>
          <tbody>
            {state.seats.map((seat) => (
              <tr>
                <th scope="row">
                  <span>
                    <Player {...seat} />
                    {winners.includes(seat.colour) && (
                      <span role="img" aria-label={say("result.winner")}>
                        {art("crown")}
                      </span>
                    )}
                  </span>
                  {state.teams && <small>{term("seat.team", { team: teamOf(state, seat.colour) })}</small>}
                </th>
                {hasCount && (
                  <td>
                    {findings.some(({ code, player }) => code === "wrong-score" && player === seat.colour) && (
                      <Icon name="flag" />
                    )}{" "}
                    {result[seat.colour]}
                  </td>
                )}
                <td class="points">{scoreOf(state, seat.colour)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {state.teams && <p class="quiet">{say("result.teams")}</p>}
        {state.winners.length === 0 && <p class="quiet">{say("result.unknown.advice")}</p>}
        {findings.length === 0 ? (
          <p class="clean">
            <Icon name="yes" /> {say("result.clean")}
          </p>
        ) : (
          <h2>{say("result.fouls", { count: findings.length })}</h2>
        )}
        <Findings findings={findings} />
        <section class="panel fingerprint">
          <h2>{say("result.fingerprint")}</h2>
          <code dir="ltr">{state.fingerprint}</code>
          <p class="quiet">{say("result.fingerprint.advice")}</p>
          {signed && signed !== state.fingerprint && (
            <p class="quiet">
              {say("result.fingerprint.before")} <code dir="ltr">{signed}</code>
            </p>
          )}
        </section>
        <div class={game.hall && isSent(game) ? undefined : "submit"}>
          <Exports game={game} hall={hall} />
        </div>
        {!game.hall && (
          <Button icon="rotate" onClick={() => playAgain(game)}>
            {say("again")}
          </Button>
        )}
        <Button icon="play" onClick={() => goTo({ screen: "replay", key: game.key })}>
          {say("menu.replay")}
        </Button>
        {instead ?? (
          <>
            <Button icon="plus" onClick={() => goTo({ screen: "cards", key: game.key })}>
              {say(game.typedCards ? "cards.go-on" : "cards.title")}
            </Button>
            <div class="pair tools">
              <Button icon="undo" repeats="undo" onClick={controls.undo}>
                {say("undo")}
              </Button>
              <Button icon="menu" onClick={() => controls.listMoves()}>
                {say("menu.record")}
              </Button>
              <Button icon="pencil" onClick={onRecount}>
                {say("result.recount")}
              </Button>
            </div>
          </>
        )}
      </div>
    </main>
  );
}
