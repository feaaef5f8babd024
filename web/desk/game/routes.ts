// What the routes under case/ take and give. docs/disputes.md describes them.
import type { Colour, Replay, Verdict } from "../../shared/game.ts";
import type { Decision } from "../tournament/overview.ts";

/** The first row has the headings. */
export type Rows = string[][];

export type DroppedGame = { file: string; index: number };
/** A tournament's game, one of its records, or a game of a dropped file. */
export type GameName = { game: string; record?: string } | DroppedGame;

export const isDropped = (name: GameName): name is DroppedGame => "file" in name;

export interface Summary {
  title: string;
  verdict: Verdict;
  seats: { colour: Colour; name: string }[];
  /** The scores and the winner, in sentences. */
  outcome: string;
}
export interface WeighedFinding {
  heading: string;
  message: string;
  /** Its move's number, or 0. */
  move: number;
  /** A decision has taken it away. */
  lifted: boolean;
  /** Whether it changed the winner, in sentences. */
  effect: string;
  /** What that answer takes for granted. */
  assumes?: string;
  winner_changed: boolean | null;
  /** Taking its move out is the question to ask. */
  removable: boolean;
}
export interface Problem {
  message: string;
  line?: number;
  text?: string;
}
export interface Case extends Summary {
  /** How a decision names it. */
  reference: string;
  /** A decision that is sent with it is refused if the record has changed since. */
  record_version: string;
  errors: Problem[];
  warnings: Problem[];
  /** The rest is missing from a game that cannot be read. */
  fingerprint?: string;
  replay?: Replay;
  weighed?: WeighedFinding[];
  /** What the fouls did together, if there are several. */
  together?: string;
  /** Those that can still be changed. */
  moves?: { number: number; text: string }[];
  last_move?: number;
  unfinished?: boolean;
  /** Of a dropped game. */
  decisions?: Decision[];
  /** The tournament's game that a dropped one is a record of. */
  copy_of?: string;
}
/** `GET replays/ID`, as far as this place needs it. */
export interface InTournament {
  status: string;
  outcome: string;
  seats: Summary["seats"];
  pending?: { message: string } | null;
  decisions: Decision[];
  records: {
    reference: string;
    label: string;
    state: "counts" | "set-aside" | "late";
    moves: number;
    scores: Record<string, number | null>;
  }[];
}
export interface Choices {
  why_turn: string;
  moves: { player: string; line: string; label: string }[];
}
export interface Change {
  move: number;
  /** In a score sheet's words. Without it, the move is taken out. */
  replacement?: string;
}
export interface WhatIf {
  conclusion: string;
  winner_changed: boolean | null;
  assumptions: string[];
  scores: Rows;
  shares_explained?: string;
  /** Each up to its reason. */
  decisions: string[];
  no_decisions?: string;
}
export interface Comparison {
  records: [Summary, Summary];
  moves: { first: AlignedMove | null; second: AlignedMove | null; same: boolean; disagrees: boolean }[];
  conflicts: string[];
  extras: string[];
  conclusion: string;
}
export interface AlignedMove {
  move: number;
  text: string;
}
