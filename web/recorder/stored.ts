// A game as the phone keeps it. What is stored in one format must open in every later version.
import type { Colour, Game, TableEvent } from "../wasm/referee.ts";

export const FORMAT = 1;

export interface StoredGame {
  format: typeof FORMAT;
  key: string;
  /** When it was last changed, in milliseconds since 1970. */
  changed: number;
  /** The record itself, from its `start`. */
  events: TableEvent[];
  /** What the list of games shows, so that it need not judge them all. */
  glance: { played: number; over: boolean; winners: Colour[] };
  /** How many events it had when it was last shared, downloaded or copied. */
  exported: number;
  /** For a game that a server seated: the link that it came by, and how many events the server has. */
  hall?: { token: string; table: number; acknowledged: number };
  /** It differs from another phone's record, and the arbiter has both. */
  secondCopy?: true;
}

export const startOf = (game: StoredGame): Game => (game.events[0] as { start: Game }).start;

export const isSame = (one: unknown, other: unknown): boolean => one === other || JSON.stringify(one) === JSON.stringify(other);

export const beginsWith = <Item>(whole: Item[], part: Item[]): boolean => part.every((item, index) => isSame(item, whole[index]));

/** Whether the table was asked for its own count after the last move. */
export const isCounted = (game: StoredGame): boolean => "result" in (game.events.findLast((event) => !("cards" in event)) ?? {});

export const isDone = (game: StoredGame): boolean => game.glance.over && isCounted(game);

/** The events that the server lacks. Merely opening a table's link sends nothing. */
export const waitingIn = (game: StoredGame): number => (game.hall && game.events.length > 1 ? game.events.length - game.hall.acknowledged : 0);

export const isSent = (game: StoredGame): boolean => (game.hall ? waitingIn(game) === 0 : game.exported === game.events.length);

/** Unlike crypto.randomUUID, this works at an http:// address. */
export const randomId = (bytes = 12): string => Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
