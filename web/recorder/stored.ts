// A game as the phone keeps it. What is stored in one format must open in every later version.
import type { Colour } from "../shared/game.ts";
import type { Game, Score, Seat, TableEvent } from "../wasm/referee.ts";

export const FORMAT = 2;

/** For a game that a server seated: the link that it came by, and how it stands there. */
export interface Served {
  token: string;
  table: number;
  /** How many of the events the server has. */
  acknowledged: number;
  /** The server's name for the record that counts. It changes when the arbiter chooses another. */
  record?: string;
  /** Another phone records it. */
  following?: boolean;
  /** The arbiter has settled it, and the server takes no more events. */
  closed?: boolean;
  /** How many events it had when it was sent as a copy, once closed. */
  copied?: number;
}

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
  hall?: Served;
  /** It differs from the record that counts. */
  secondCopy?: true;
  /** The set-up link that began it, as `linkName` gives it. */
  link?: string;
  /** Hands and layouts that are typed in, but not yet part of the record. */
  typedCards?: Seat[];
}

/** Undefined for a later version's format. */
export function inThisFormat(game: Omit<StoredGame, "format"> & { format: number }): StoredGame | undefined {
  if (game.format === FORMAT) return game as StoredGame;
  if (game.format !== 1) return undefined;
  // In format 1 an empty count left the earlier one standing.
  let count: Score[] = [];
  const events = game.events.map((event) =>
    "result" in event ? { ...event, result: (count = event.result.length > 0 ? event.result : count) } : event,
  );
  return { ...game, format: FORMAT, events };
}

export const startOf = (game: StoredGame): Game => (game.events[0] as { start: Game }).start;

export const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const beginsWith = <Item>(whole: Item[], part: Item[]): boolean =>
  part.every((item, index) => isSame(item, whole[index]));

/** What becomes of this tab's game, if the disk has `stored` where this tab last saw `known`. */
export function settle(
  mine: StoredGame,
  known?: StoredGame,
  stored?: StoredGame,
): "write" | "follow" | "lose-tap" | "keep-both" {
  if (!stored || isSame(stored.events, known?.events) || beginsWith(mine.events, stored.events)) return "write";
  if (isSame(mine.events, known?.events) || beginsWith(stored.events, mine.events)) return "follow";
  return isSame(mine.events.slice(0, -1), known?.events) ? "lose-tap" : "keep-both";
}

/** Whether the table was asked for its own count after the last move. Mending an earlier one does not ask again. */
export const isCounted = (game: StoredGame): boolean =>
  "result" in (game.events.findLast((event) => !("cards" in event || "amend" in event)) ?? {});

/** Until then the page shows no score of its own. */
export const awaitsCount = (game: StoredGame): boolean => game.glance.over && !isCounted(game);

export const isDone = (game: StoredGame): boolean => game.glance.over && isCounted(game);

/** The events that the server's record lacks. Merely opening a table's link sends nothing. */
export const lackingIn = ({ hall, events }: StoredGame): number =>
  hall && events.length > 1 ? events.length - hall.acknowledged : 0;

/** Those that the arbiter has not got as a copy either. */
export const waitingIn = (game: StoredGame): number =>
  game.hall?.closed && game.hall.copied === game.events.length ? 0 : lackingIn(game);

export const isSent = (game: StoredGame): boolean =>
  game.hall ? waitingIn(game) === 0 : game.exported === game.events.length;

/** Unlike crypto.randomUUID, this works at an http:// address. */
export const randomId = (bytes = 12): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");
