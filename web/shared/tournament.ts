// A tournament as the program's JSON gives it. docs/serve.md describes it.
import type { Colour } from "./game.ts";

/** A player's round. Its figures are null unless its game counts. */
export interface PlayedRound {
  round: number;
  table: number | null;
  id?: string | null;
  colour?: Colour | null;
  place: number | null;
  score: number | null;
  points: number | null;
  bye: boolean;
  unverified?: boolean;
}

export interface Standing {
  rank: number | null;
  name: string;
  club?: string;
  games: number;
  points: number;
  score: number;
  wins: number;
  penalty?: number;
  bonus?: number;
  byes?: number;
  /** Their mean points, where that is a tie-break. */
  opponents?: number;
  /** The first round without them. */
  withdrawn?: number;
  disqualified?: boolean;
  /** The size of the last cut that they made. */
  cut?: number | null;
  rounds?: PlayedRound[];
}

export interface Standings {
  name?: string;
  date?: string;
  final?: boolean;
  provisional: boolean;
  round?: number;
  rounds?: number;
  players: Standing[];
  pending: { id: string; reason: string }[];
  decisions: { type: string; game?: string; player?: string; effect?: string }[];
}

export interface GameSeat {
  colour: Colour;
  name: string;
  score?: number | null;
  place?: number | null;
  points?: number | null;
  winner?: boolean;
  forfeited?: boolean;
}

export interface Game {
  id: string;
  /** Outside a tournament's folder, whatever its log calls the round. */
  round: number | string | null;
  table: number | string | null;
  /** "counted", "void", "playing", "missing", or why it is pending. */
  status: string;
  outcome: string;
  unverified: boolean;
  /** Its log has a result and no moves. */
  bare: boolean;
  teams: boolean;
  seats: GameSeat[];
  /** What the arbiter decided, with no reason. */
  effects: string[];
  replayable: boolean;
  fingerprints?: string[];
}

export interface Seating {
  round: number;
  byes: string[];
  tables: { id: string; table: number; seats: { colour: Colour; name: string }[] }[];
}

/** Nobody has won after a semi-final, which has more players than one table. */
export const winnersOf = ({ players, final }: Standings): Standing[] =>
  final && (players[0]?.cut ?? 0) <= 4 ? players.filter(({ rank }) => rank === 1) : [];

/** Whether it waits for the arbiter, and not for its table. */
export const isPending = ({ status }: Game): boolean => !["counted", "void", "playing", "missing"].includes(status);

/** Table points, which a shared place can divide in thirds. */
export const pointsText = (points: number): string => String(Number(points.toFixed(3)));
