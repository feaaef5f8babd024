import type { ListedRound } from "../shared/results/model.ts";
import { term } from "../shared/texts.ts";
import type { Game, Standings } from "../shared/tournament.ts";

/** The seated games by round and table, with each round's byes as the standings count them. */
export function roundsOf(games: Game[], { players }: Standings): ListedRound[] {
  const seated = games.filter(({ round, table }) => round && table);
  const numbers = [...new Set(seated.map(({ round }) => Number(round)))].sort((one, other) => one - other);
  return numbers.map((round) => ({
    heading: term("round", { round }),
    number: round,
    games: seated
      .filter((game) => Number(game.round) === round)
      .sort((one, other) => Number(one.table) - Number(other.table))
      .map((game) => ({ ...game, anchor: game.id, title: term("table", { table: Number(game.table) }) })),
    byes: players
      .filter(({ rounds }) => rounds?.some((played) => played.round === round && played.bye))
      .map(({ name }) => name),
  }));
}
