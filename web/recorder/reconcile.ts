// What a phone does when it sees the server's record of a game beside its own.
import type { Game, TableEvent } from "../wasm/referee.ts";
import { agree, tellsHiddenCards } from "./events.ts";
import { isSame, startOf, type Served, type StoredGame } from "./stored.ts";

/** The part of `GET table` that is about the record. */
export interface ServerRecord {
  events: TableEvent[];
  /** The phone that records it. A server that has just started knows of none. */
  phone?: string | null;
  record?: string | null;
  closed?: boolean;
}

export interface Reconciled {
  events: TableEvent[];
  served: Omit<Served, "token" | "table">;
  /** The phone's record differs from the one that counts, and has to be kept apart. */
  parts: boolean;
  /** The arbiter has chosen between two records since this phone last looked. */
  chosen: boolean;
}

const namesIn = (game: Game): (string | undefined)[] => game.seats.map(({ name }) => name);

/** The events with the names that are seated now. Each move stays with its colour. */
export function asSeated(events: TableEvent[], now: Game): TableEvent[] {
  const [first, ...rest] = events;
  if (!first || !("start" in first) || first.start.seats.length !== now.seats.length) return events;
  if (isSame(namesIn(first.start), namesIn(now))) return events;
  const seats = first.start.seats.map((seat, place) => ({ ...seat, name: now.seats[place].name }));
  return [{ ...first, start: { ...first.start, seats } }, ...rest];
}

/** A round is drawn again only while the server has none of its moves. */
export const wasRedrawn = (mine: StoredGame, now: Game, beforeSwaps: string[][] = []): boolean =>
  (mine.hall?.acknowledged ?? 0) <= 1 && hasOtherPlayers(mine, now, beforeSwaps);

/** Of a game that came by another link. Every tournament has the same ids, and a laptop serves all at one address. */
export const isOfSameEvent = (game: StoredGame, now: Game, beforeSwaps: string[][] = []): boolean =>
  startOf(game).event === now.event && (startOf(game).id !== now.id || !hasOtherPlayers(game, now, beforeSwaps));

/** A swap or a corrected name leaves the other players where they were. */
function hasOtherPlayers(mine: StoredGame, now: Game, beforeSwaps: string[][]): boolean {
  const [before, after] = [namesIn(startOf(mine)), namesIn(now)];
  if (beforeSwaps.some((old) => isSame(old, before))) return false;
  return (
    before.length !== after.length || 2 * before.filter((name, place) => name === after[place]).length < after.length
  );
}

/** `start` stands for the server's events while it has none. */
export function reconcile(
  mine: StoredGame | undefined,
  theirs: ServerRecord,
  start: TableEvent,
  phone: string,
): Reconciled {
  const own = mine && mine.events.length > 1 ? mine.events : [];
  const stored = theirs.events.length > 0 ? theirs.events : [start];
  const parts = !agree(own, stored);
  const before = mine?.hall;
  const fuller = (event: TableEvent, index: number): TableEvent =>
    stored[index] && tellsHiddenCards(stored[index]) && !tellsHiddenCards(event) ? stored[index] : event;
  const events = parts ? stored : [...own.map(fuller), ...stored.slice(own.length)];
  const isBehind = parts || stored.length > Math.max(1, own.length);
  return {
    events: isSame(events, mine?.events) && mine ? mine.events : events,
    served: {
      acknowledged: theirs.events.length,
      record: theirs.record ?? undefined,
      following: theirs.phone ? theirs.phone !== phone : isBehind || before?.following === true,
      closed: theirs.closed === true,
      copied: theirs.closed && !parts ? before?.copied : undefined,
    },
    parts,
    chosen: own.length > 0 && Boolean(before?.record) && before?.record !== theirs.record,
  };
}
