// The engine, the verifier and the table session, as WebAssembly. docs/table.md describes what they answer.
import { blake2b } from "@noble/hashes/blake2.js";
import type { ByColour, Colour, Finding, Move, Position, Replay, Verdict } from "../shared/game.ts";
import { noSystem } from "./wasi.ts";

export type Language = "en" | "ar";

/** These four are the schema's JSON, whose values are such as "COLOUR_BLUE". */
export interface LoggedMove {
  player: string;
  action: string;
  card?: string;
  castle?: string;
  slot?: number;
  note?: string;
  unixMillis?: string | number;
}
export interface Seat {
  colour: string;
  name?: string;
  hand?: string[];
  castle?: string[];
}
export interface Score {
  player: string;
  points: number;
}
export interface Game {
  id?: string;
  seats: Seat[];
  moves?: LoggedMove[];
  result?: Score[];
  rules?: Record<string, boolean | number | string[]>;
  event?: string;
  round?: string;
  table?: string;
  date?: string;
}

/** Puts `moves` in place of `remove` that stand, from move `at`. */
export interface Amend {
  at: number;
  remove: number;
  moves: LoggedMove[];
}

/** What may happen to a game once it has started. */
export type Happening =
  { move: LoggedMove } | { undo: true } | { amend: Amend } | { result: Score[] } | { cards: Seat[] };

export type TableEvent = { seq: number } & ({ start: Game } | Happening);

export interface State extends Position {
  id: string;
  played: number;
  legal_moves: Move[];
  winners: Colour[];
  /** Null until the game is over. */
  fingerprint: string | null;
  verdict: Verdict;
  result: ByColour<number>;
  /** The kinds of card that a hand and a castle may hold. */
  set_up: { hand_size: number; castle_size: number; arms: string[]; castle: string[] };
  /** The last move that stands, with its obvious card and castle. */
  last: Move | null;
}

export type Answer =
  | { ok: true; stored: number; repeat?: true; findings: Finding[]; state: State | null }
  | { ok: false; stored: number; error: { code: string; message: string } };

/** The game object of `qalaa verify --format json`. */
export interface Report {
  verdict: Verdict;
  error?: string;
  findings: Omit<Finding, "title" | "heading" | "foul">[];
  scores?: ByColour<number | null>;
  winners?: Colour[];
}

export interface Setting {
  name: string;
  switch: boolean;
  standard: number;
  least: number;
  most: number;
  description: string;
}

export interface Edition {
  rules: NonNullable<Game["rules"]>;
  text: string;
  players: number;
}

export interface Refusal {
  error: string;
}

export interface Table {
  /** Of the answers from now on. */
  language: Language;
  send(event: TableEvent | Record<string, never>): Answer;
  /** The findings that it would bring. */
  preview(happening: Happening): Finding[] | Refusal;
  /** All the findings that stand. */
  findings(): Finding[];
  /** The move in words, without a Salam's card. */
  describe(move: LoggedMove): string;
  game(): Game;
  /** A score sheet to paste into a chat. */
  sheet(): string;
  /** Frees its memory. */
  close(): void;
}

export interface Referee {
  open(language: Language): Table;
  /** With any hands and layouts, once the game is over. */
  replay(game: Game, language: Language): Replay | Refusal;
  verify(game: Game, language: Language): Report;
  settings(language: Language): Setting[];
  /** Reads such as "must_defend, base_points=7". */
  rules(text: string, language: Language): Edition | Refusal;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room(size: number): number;
  ask(): number;
}

export async function loadReferee(code: BufferSource): Promise<Referee> {
  const bytes = (start: number, size?: number): Uint8Array => new Uint8Array(wasm.memory.buffer, start, size);
  const { instance } = await WebAssembly.instantiate(code, {
    host: {
      blake2b(start: number, size: number, digest: number, length: number): void {
        bytes(digest, length).set(blake2b(bytes(start, size), { dkLen: length }));
      },
    },
    wasi_snapshot_preview1: noSystem,
  });
  const wasm = instance.exports as unknown as Exports;
  wasm._initialize();

  function ask(what: string, language: Language, table: number, value: unknown = null): unknown {
    const request = new TextEncoder().encode(JSON.stringify([what, language, table, value]));
    bytes(wasm.room(request.length), request.length).set(request);
    const answer = bytes(wasm.ask());
    return JSON.parse(new TextDecoder().decode(answer.subarray(0, answer.indexOf(0))));
  }

  let tables = 0;
  function open(language: Language): Table {
    const number = ++tables;
    const table: Table = {
      language,
      send: (event) => ask("send", table.language, number, event) as Answer,
      preview: (happening) => ask("preview", table.language, number, happening) as Finding[] | Refusal,
      findings: () => ask("findings", table.language, number) as Finding[],
      describe: (move) => ask("describe", table.language, number, move) as string,
      game: () => ask("game", table.language, number) as Game,
      sheet: () => ask("sheet", table.language, number) as string,
      close: () => void ask("close", table.language, number),
    };
    return table;
  }

  return {
    open,
    replay: (game, language) => ask("replay", language, 0, game) as Replay | Refusal,
    verify: (game, language) => ask("verify", language, 0, game) as Report,
    settings: (language) => ask("settings", language, 0) as Setting[],
    rules: (text, language) => ask("rules", language, 0, text) as Edition | Refusal,
  };
}
