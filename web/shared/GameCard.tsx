import "./game_card.css";
import type { ComponentChildren, VNode } from "preact";
import table from "../texts/table.json";
import { classes, emblem, teamOf } from "./parts.tsx";
import type { Links } from "./Standings.tsx";
import { term } from "./texts.ts";
import { isPending, type Game } from "./tournament.ts";

/** Whether a game counts, and if not, why. */
export function statusText({ status, unverified, bare }: Game): string {
  if (status === "unfinished" && bare) return term("status.bare");
  const id = `status.${status === "counted" && unverified ? "unverified" : status}`;
  return term(id in table ? (id as keyof typeof table) : "status.pending");
}

export const Status = ({ game }: { game: Game }): VNode => (
  <span class={classes("game-status", `is-${isPending(game) ? "pending" : game.status}`)}>{statusText(game)}</span>
);

export function Seats({ game, playerLink }: Links & { game: Game }): VNode {
  return (
    <ol class="game-seats">
      {game.seats.map(({ colour, name, score, winner, forfeited }) => (
        <li>
          {emblem(colour)}
          <a href={name ? playerLink?.(name) : undefined}>
            <bdi>{name || term(`colour.${colour}`)}</bdi>
          </a>
          {name && <span class="spoken">, {term(`colour.${colour}`)}</span>}
          {game.teams && <small class="side">{term("seat.team", { team: teamOf(game, colour) })}</small>}
          {winner && (
            <span class="won" role="img" aria-label={term("game.winner")}>
              ★
            </span>
          )}
          {forfeited && <small>{term("game.forfeit")}</small>}
          <b>
            <bdi dir="ltr">{score}</bdi>
          </b>
        </li>
      ))}
    </ol>
  );
}

interface Props extends Links {
  game: Game;
  /** By default its table. */
  title?: string;
  href?: string;
  children?: ComponentChildren;
}

/** One game: who played, what it counts for, and what the arbiter decided. */
export function GameCard({ game, title, href, playerLink, gameLink, children }: Props): VNode {
  return (
    <article class="game-card">
      <header>
        <h4>
          <a href={href ?? gameLink?.(game.id)}>
            <bdi>{title ?? (game.table ? term("table", { table: game.table }) : game.id)}</bdi>
          </a>
        </h4>
        <Status game={game} />
      </header>
      <Seats game={game} playerLink={playerLink} />
      {game.effects.map((effect) => (
        <p class="game-effect">{effect}</p>
      ))}
      {children}
    </article>
  );
}
