import type { VNode } from "preact";
import { emblem } from "../parts.tsx";
import { Rank, Remarks, stateOf } from "../Standings.tsx";
import { term } from "../texts.ts";
import { pointsText, type Standing } from "../tournament.ts";
import { ListedCard } from "./GameList.tsx";
import { say, type Results } from "./model.ts";

/** Where the player sits in the round that is being played, or why they do not. */
function Seat({ name, results: { standings, rounds } }: { name: string; results: Results }): VNode | null {
  const round = rounds.find(({ number }) => number === standings.round);
  if (!round || !standings.round || standings.final) return null;
  const game = round.games.find(({ seats }) => seats.some((seat) => seat.name === name));
  const seat = game?.seats.find((one) => one.name === name);
  if (!game?.table || !seat) {
    const id = round.byes.includes(name) ? "seat.bye" : "seat.none";
    return <p class="my-seat">{say(id, { round: standings.round })}</p>;
  }
  if (game.status === "counted" || game.status === "void") return <p class="my-seat">{say("seat.played")}</p>;
  return (
    <p class="my-seat">
      {round.heading}
      <strong>
        {term("table", { table: game.table })} · {emblem(seat.colour)}
        {say("seat.colour", { colour: term(`colour.${seat.colour}`) })}
      </strong>
    </p>
  );
}

export function PlayerPage({ player, results }: { player: Standing; results: Results }): VNode {
  const { name, club, points, score, wins, games } = player;
  const { standings, rounds } = results;
  const figures = { points: pointsText(points), score, wins, games };
  const decisions = standings.decisions.filter((decision) => decision.player === name && !decision.game);
  return (
    <section id="player">
      <h2>
        <bdi>{name}</bdi> {club && !name.includes(club) && <bdi class="quiet">{club}</bdi>}
        <Remarks player={player} />
      </h2>
      {!player.disqualified && <Seat name={name} results={results} />}
      <dl class="my-figures">
        <div>
          <dt>{term("column.rank")}</dt>
          <dd>
            <Rank player={player} />
          </dd>
        </div>
        {(["points", "score", "wins", "games"] as const).map((column) => (
          <div>
            <dt>{term(`column.${column}`)}</dt>
            <dd dir="ltr">{figures[column]}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{stateOf(standings)}</p>
      {decisions.map(({ effect }) => effect && <p class="game-effect">{effect}</p>)}
      <div class="game-cards">
        {rounds.flatMap(({ heading, games, byes }) => [
          ...games
            .filter(({ seats }) => seats.some((seat) => seat.name === name))
            .map((game) => <ListedCard game={game} title={game.round ? `${heading} · ${game.title}` : game.title} />),
          byes.includes(name) && (
            <article class="game-card">
              <h4>{`${heading} · ${term("round.bye")}`}</h4>
            </article>
          ),
        ])}
      </div>
    </section>
  );
}
