// What replay/service/report puts in the page. It has worked out every position and sentence, so no script knows a rule.
import type { ListedGame, ListedRound } from "../shared/results/model.ts";
import type { Standing, Standings } from "../shared/tournament.ts";

export interface ReportedGame extends ListedGame {
  /** Its place in the pool. */
  replay?: number;
  /** Only in the arbiter's copy. */
  pending?: { message: string; settle_with: string[] };
}

export const FIGURES = ["attack", "defend", "truce", "gift", "foul"] as const;

export interface Report {
  title: string;
  for_arbiter: boolean;
  standings: Omit<Standings, "players"> & {
    players: (Standing & { figures: Record<(typeof FIGURES)[number], number> })[];
  };
  rounds: (Omit<ListedRound, "games"> & { games: ReportedGame[] })[];
  decisions: string[];
  notices: string[];
}

/**
 * Cards, castles and sentences recur from game to game, so each value is stored once. A list in the pool holds places:
 * first that of its keys with commas between, or null if it stands for a list, and then those of its values.
 */
export function unpooled(pool: unknown[], place: number): unknown {
  const stored = pool[place];
  if (!Array.isArray(stored)) return stored;
  const values = stored.slice(1).map((inner: number) => unpooled(pool, inner));
  if (stored[0] === null) return values;
  const keys = (pool[stored[0]] as string).split(",");
  return Object.fromEntries(values.map((value, index) => [keys[index], value]));
}
