// What a list of events says by itself, before the referee judges it.
import { codeOf, COLOURS, colourOf, kindOf } from "../shared/codes.ts";
import type { Colour } from "../shared/game.ts";
import type { Amend, Game, LoggedMove, Seat, TableEvent } from "../wasm/referee.ts";

/** A move as it was entered. One that was taken back or replaced has no number. */
export interface Entry {
  move: LoggedMove;
  number?: number;
}

export interface History {
  /** Every move entered, in the game's order. */
  entries: Entry[];
  /** The one that the last move, undo or amendment concerned. */
  latest?: Entry;
  /** The move that Redo would bring back. */
  redo?: LoggedMove;
  /** What takes back the last amendment that stands, unless a move or an undo has followed it. */
  reversal?: Amend;
}

/** What everybody saw of a move, in either spelling. */
const seen = ({ player, action, card = "", castle = "", slot }: LoggedMove): string =>
  [player, action, codeOf(action) === "salam" ? "" : card, castle, String(slot ?? "")].map(codeOf).join();

const gistOf = ({ at, remove, moves }: Amend): string => JSON.stringify([at, remove, moves.map(seen)]);

export function historyOf(events: TableEvent[]): History {
  const entries: Entry[] = [];
  const standing: Entry[] = [];
  let undone: Entry[] = [];
  let latest: Entry | undefined;
  let reversals: Amend[] = [];
  for (const event of events) {
    if ("move" in event || "undo" in event) reversals = [];
    if ("move" in event) {
      const redone = undone.pop();
      if (redone && seen(redone.move) === seen(event.move)) {
        latest = Object.assign(redone, { move: event.move });
      } else {
        undone = [];
        entries.push((latest = { move: event.move }));
      }
      standing.push(latest);
    } else if ("undo" in event) {
      latest = standing.pop();
      if (latest) undone.push(latest);
    } else if ("amend" in event) {
      const { at, remove, moves } = event.amend;
      const added = moves.map((move) => ({ move }));
      const next = standing[at - 1 + remove] ?? undone.at(-1);
      entries.splice(next ? entries.indexOf(next) : entries.length, 0, ...added);
      const removed = standing.splice(at - 1, remove, ...added);
      if (reversals.length > 0 && gistOf(reversals[reversals.length - 1]) === gistOf(event.amend)) reversals.pop();
      else reversals.push({ at, remove: added.length, moves: removed.map(({ move }) => move) });
      latest = added[0] ?? removed[0];
    }
  }
  standing.forEach((entry, index) => (entry.number = index + 1));
  return { entries, latest, redo: undone.at(-1)?.move, reversal: reversals.at(-1) };
}

const ANSWERS = ["defend", "truce", "accept", "refuse", "hit"];
const castleOf = ({ castle, card }: LoggedMove): Colour => colourOf(castle ?? card ?? "");

/** The move with that number, and its answers if it is an attack. */
export function withAnswers(events: TableEvent[], at: number): LoggedMove[] {
  const moves = historyOf(events).entries.flatMap((entry) => ((entry.number ?? 0) >= at ? entry.move : []));
  const isAttack = codeOf(moves[0].action) === "attack";
  const end = moves.findIndex(({ action }, index) => index > 0 && !(isAttack && ANSWERS.includes(codeOf(action))));
  return end < 0 ? moves : moves.slice(0, end);
}

/**
 * Puts a move in place of the one with that number. The keys gave an attack's answers their castle and cards from it,
 * so those follow when its attacker or its castle is changed. The card of a move in `fouls` was typed, and stays.
 */
export function replacing(events: TableEvent[], at: number, move: LoggedMove, fouls: number[]): Amend {
  const [old, ...answers] = withAnswers(events, at);
  const isAttack = [old, move].every(({ action }) => codeOf(action) === "attack");
  const follow = (answer: LoggedMove, index: number): LoggedMove => {
    const action = codeOf(answer.action);
    const [wasAttacker, wasCastle] = [colourOf(old.player), castleOf(old)];
    const isReaction = action === "defend" || action === "truce";
    const next = { ...answer };
    if (!isReaction && colourOf(answer.player) === wasAttacker) next.player = move.player;
    if (answer.castle && castleOf(answer) === wasCastle) next.castle = castleOf(move);
    const isTyped = fouls.includes(at + 1 + index);
    if (answer.card && !isTyped && [wasAttacker, wasCastle].includes(colourOf(answer.card)))
      next.card = isReaction ? undefined : `${castleOf(move)} ${kindOf(answer.card)}`;
    return next;
  };
  const moves = [move];
  if (isAttack && (castleOf(old) !== castleOf(move) || colourOf(old.player) !== colourOf(move.player)))
    moves.push(...answers.map(follow));
  return { at, remove: moves.length, moves };
}

const hasCards = (seats: Seat[]): boolean => seats.some(({ hand, castle }) => hand?.length || castle?.length);

/** Whether it has cards that the server holds back until the game is over. */
export function tellsHiddenCards(event: TableEvent): boolean {
  if ("start" in event || "cards" in event) return hasCards("start" in event ? event.start.seats : event.cards);
  const moves = "move" in event ? [event.move] : "amend" in event ? event.amend.moves : [];
  return moves.some(({ action, card }) => card && codeOf(action) === "salam");
}

/** All that a table's link is sure to be told of an event. */
function gist(event: TableEvent, withCards: boolean): unknown {
  if ("start" in event) return event.start.seats.map(({ colour, name }) => [codeOf(colour), name || ""]);
  if ("move" in event) return seen(event.move);
  if ("amend" in event) return gistOf(event.amend);
  if ("result" in event) return event.result.map(({ player, points }) => `${codeOf(player)} ${points}`).sort();
  if ("undo" in event) return "undo";
  return withCards ? event.cards.map(({ hand = [], castle = [] }) => [hand.map(codeOf), castle.map(codeOf)]) : "cards";
}

/** Whether two records tell one game as far as both go. Times, notes and cards that one of them hides do not count. */
export function agree(one: TableEvent[], other: TableEvent[]): boolean {
  return one.slice(0, other.length).every((event, index) => {
    const pair = [event, other[index]];
    const withCards = pair.every((each) => "cards" in each && hasCards(each.cards));
    const [mine, theirs] = pair.map((each) => JSON.stringify(gist(each, withCards)));
    return mine === theirs;
  });
}

/** Each person's new colour. A person is known by their name, and one who was renamed by their seat. */
function newColours(before: Seat[], after: Seat[]): Map<Colour, Colour> {
  const found = before.map(({ name }) => after.find((seat) => name && seat.name === name));
  for (const [index, seat] of found.entries()) if (!seat && !found.includes(after[index])) found[index] = after[index];
  for (const [index, seat] of found.entries()) found[index] = seat ?? after.find((one) => !found.includes(one));
  const colours = new Map<Colour, Colour>();
  for (const [index, seat] of found.entries())
    if (seat) colours.set(colourOf(before[index].colour), colourOf(seat.colour));
  // Whoever has left gets a colour that nobody has, so their moves are refused and not handed to another.
  const free = COLOURS.filter((colour) => ![...colours.values()].includes(colour));
  free.sort(
    (one, other) =>
      Number(after.some((seat) => colourOf(seat.colour) === one)) -
      Number(after.some((seat) => colourOf(seat.colour) === other)),
  );
  for (const colour of COLOURS) if (!colours.has(colour)) colours.set(colour, free.shift() as Colour);
  return colours;
}

/** The record under a corrected set-up. Moves, cards and counts stay with their players, whatever their colours. */
export function withStart(events: TableEvent[], start: Game): TableEvent[] {
  const colours = newColours((events[0] as { start: Game }).start.seats, start.seats);
  const colour = (old: string): string => colours.get(colourOf(old)) as Colour;
  const card = (old: string): string => (colours.has(colourOf(old)) ? `${colour(old)} ${kindOf(old)}` : old);
  const move = (old: LoggedMove): LoggedMove => ({
    ...old,
    player: colour(old.player),
    card: old.card && card(old.card),
    castle: old.castle && colour(old.castle),
  });
  const seat = (old: Seat): Seat => ({
    colour: colour(old.colour),
    hand: old.hand?.map(card),
    castle: old.castle?.map(card),
  });
  return events.map((event) => {
    if ("start" in event) return { ...event, start };
    if ("move" in event) return { ...event, move: move(event.move) };
    if ("amend" in event) return { ...event, amend: { ...event.amend, moves: event.amend.moves.map(move) } };
    if ("result" in event)
      return { ...event, result: event.result.map((score) => ({ ...score, player: colour(score.player) })) };
    return "cards" in event ? { ...event, cards: event.cards.map(seat) } : event;
  });
}
