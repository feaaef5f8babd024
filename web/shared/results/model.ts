// What the public page and the report both show.
import results from "../../texts/results.json";
import type { Finding, Replay } from "../game.ts";
import { speaker } from "../texts.ts";
import type { Game, Standings } from "../tournament.ts";

export const say = speaker(results);

export interface ListedGame extends Game {
  /** Names it in a link, whatever other games come and go. */
  anchor: string;
  title: string;
  /** Rules of its own, and teams. */
  remarks?: string[];
  /** The first few. */
  findings?: Pick<Finding, "move" | "heading" | "message">[];
  more_findings?: number;
}

export interface ListedRound {
  heading: string;
  number: number | string | null;
  games: ListedGame[];
  byes: string[];
}

export interface Results {
  standings: Standings;
  /** In the order of play. */
  rounds: ListedRound[];
  /** A hook, since a replay may have to be fetched. */
  useReplay: (game: ListedGame) => { replay?: Replay | null; trouble?: string };
}
