import type { VNode } from "preact";
import { GameCard } from "../GameCard.tsx";
import { gameLink, playerLink } from "./address.ts";
import { say, type ListedGame, type ListedRound } from "./model.ts";

export function FindingLinks({ game, explained }: { game: ListedGame; explained?: boolean }): VNode | null {
  if (!game.findings?.length) return null;
  return (
    <ul class="finding-links">
      {game.findings.map(({ move, heading, message }) => (
        <li>
          <a href={gameLink(game.anchor, move)}>{heading}</a>
          {explained && <p class="quiet">{message}</p>}
        </li>
      ))}
      {!!game.more_findings && <li>{say("more-findings", { count: game.more_findings })}</li>}
    </ul>
  );
}

export const ListedCard = ({ game, title }: { game: ListedGame; title?: string }): VNode => (
  <GameCard game={game} title={title ?? game.title} href={gameLink(game.anchor)} playerLink={playerLink}>
    <FindingLinks game={game} />
  </GameCard>
);

export const PlayerLinks = ({ names }: { names: string[] }): VNode => (
  <>
    {names.map((name) => [
      " ",
      <a class="chip" href={playerLink(name)}>
        <bdi>{name}</bdi>
      </a>,
    ])}
  </>
);

export function GameList({ rounds }: { rounds: ListedRound[] }): VNode {
  return (
    <>
      {rounds.map(({ heading, games, byes }) => (
        <div class="round" key={heading}>
          <h3>
            <bdi>{heading}</bdi>
          </h3>
          <div class="game-cards">
            {games.map((game) => (
              <ListedCard key={game.anchor} game={game} />
            ))}
          </div>
          {byes.length > 0 && (
            <p class="byes">
              {say("byes")} <PlayerLinks names={byes} />
            </p>
          )}
        </div>
      ))}
    </>
  );
}
