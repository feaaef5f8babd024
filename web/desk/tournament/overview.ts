// What the service tells the arbiter of the tournament, and the changes that are asked of it.
import type { Colour } from "../../shared/game.ts";
import type { Game, Standings } from "../../shared/tournament.ts";
import { change, type Method } from "../api.ts";
import { notify } from "../prompts.tsx";

export interface Table extends Game {
  round: number;
  table: number;
  /** The seating, where the log's own names are in doubt. */
  seated?: Pick<Game["seats"][number], "colour" | "name">[];
  live?: {
    status: "not-started" | "playing" | "silent" | "finished";
    played: number;
    findings: number;
    silent_seconds: number;
  };
}
export interface Round {
  round: number;
  cut: number | null;
  byes: string[];
  begun: boolean;
  tables: Table[];
}
/** A decision to be made. `number` is a round or points; `other` is the second name or game. */
export interface Fields {
  type: string;
  game?: string;
  player?: string;
  other?: string;
  number?: number;
  scores?: { player: Colour; points: number }[];
}
export interface Decision {
  number: number;
  type: string;
  game?: string;
  player?: string;
  sentence: string;
  reason: string;
  stale: boolean;
}
export interface Pending {
  id: string;
  reference: string;
  reason: string;
  text: string;
  /** A decision that is sent with it is refused if the game's record has changed since. */
  record_version: string;
  replayable: boolean;
  ways: ({ label: string; decision: Fields } | { label: string; revoke: number })[];
}
export interface Entrant {
  name: string;
  club: string;
  /** In the round that is to be seated. "out" is below the cut. */
  next: "here" | "absent" | "withdrawn" | "disqualified" | "out";
}
export interface Upload {
  name: string;
  /** The name that it came under. */
  label: string;
  games: { id: string; status: string }[];
}
export interface Overview {
  started: true;
  name: string;
  date: string | null;
  system: "rotation" | "swiss";
  /** The last that is seated. */
  round: number;
  /** How many were planned. */
  rounds: number;
  final: boolean;
  provisional: boolean;
  seating: Round[];
  pending: Pending[];
  notices: string[];
  decisions: Decision[];
  players: Entrant[];
  uploads: Upload[];
  standings: Standings;
}
export type MaybeStarted = Overview | { started: false };

export const tablesOf = (overview: Overview): Table[] => overview.seating.flatMap((round) => round.tables);

/** Makes the change, and tells the arbiter what the service says of it. */
export async function carryOut(method: Method, path: string, body?: object): Promise<void> {
  const { message, remarks } = await change<{ message: string; remarks?: string[] }>(method, path, { body });
  notify(message, remarks);
}

export const decide = (decision: Fields, reason: string, seen?: string): Promise<void> =>
  carryOut("POST", "decisions", { decisions: [decision], reason, record_version: seen });
