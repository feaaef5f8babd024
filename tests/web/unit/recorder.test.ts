import { describe, expect, test } from "vitest";
import { agree, historyOf, replacing, withStart } from "../../../web/recorder/events.ts";
import { gameOfLink, planInLink, today, type Plan } from "../../../web/recorder/plan.ts";
import { isOfSameEvent, reconcile } from "../../../web/recorder/reconcile.ts";
import { inThisFormat, isSent, settle, type Served, type StoredGame } from "../../../web/recorder/stored.ts";
import type { Game, Happening, LoggedMove, TableEvent } from "../../../web/wasm/referee.ts";

const seated = (...seats: string[]): Game => ({
  id: "t1",
  seats: seats.map((seat) => ({ colour: seat.split(" ")[0], name: seat.split(" ")[1] })),
});
const START = seated("blue Amal", "yellow Badr", "red Dana", "green Faris");
const salam = (player: string, more = {}): { move: LoggedMove } => ({ move: { player, action: "salam", ...more } });
const eventsOf = (happenings: Happening[], start = START): TableEvent[] =>
  [{ start }, ...happenings].map((event, index) => ({ seq: index + 1, ...event }));
const gameOf = (happenings: Happening[], more: Partial<StoredGame> = {}): StoredGame => ({
  format: 2,
  key: "key",
  changed: 0,
  exported: 0,
  glance: { played: 0, over: false, winners: [] },
  events: eventsOf(happenings),
  ...more,
});
const served = (more: Partial<Served> = {}): { hall: Served } => ({
  hall: { token: "t", table: 1, acknowledged: 1, ...more },
});

test("any moves, undos, redos and amendments leave what a plain list does", () => {
  let seed = 1;
  const below = (bound: number): number => (seed = (seed * 48271) % 2147483647) % bound;
  for (let run = 0; run < 200; run++) {
    const happenings: Happening[] = [];
    const standing: LoggedMove[] = [];
    let undone: LoggedMove[] = [];
    let entered = 0;
    const fresh = (): LoggedMove => ({ player: "blue", action: "hit", slot: ++entered });
    for (let step = 0; step < 20; step++) {
      const kind = below(4);
      if (kind === 0 && standing.length > 0) {
        undone.push(standing.pop() as LoggedMove);
        happenings.push({ undo: true });
      } else if (kind === 1) {
        const at = 1 + below(standing.length + 1);
        const amend = { at, remove: Math.min(below(3), standing.length + 1 - at), moves: [fresh()].slice(below(2)) };
        standing.splice(at - 1, amend.remove, ...amend.moves);
        happenings.push({ amend });
      } else {
        if (kind === 2) undone = [];
        standing.push(undone.pop() ?? fresh());
        happenings.push({ move: standing[standing.length - 1] });
      }
      const { entries, redo } = historyOf(eventsOf(happenings));
      expect(entries.flatMap(({ move, number }) => (number ? [[number, move]] : []))).toEqual(
        standing.map((move, index) => [index + 1, move]),
      );
      expect(redo).toEqual(undone.at(-1));
    }
  }
});

test("amendments are reversed one by one, the last first", () => {
  const played = [salam("blue"), salam("yellow"), salam("red")];
  const happenings: Happening[] = [...played];
  for (const at of [1, 2]) happenings.push({ amend: { at, remove: 1, moves: [salam("green").move] } });
  for (let left = 2; left > 0; left--) {
    const { reversal } = historyOf(eventsOf(happenings));
    expect(reversal?.at).toBe(left);
    if (reversal) happenings.push({ amend: reversal });
  }
  const { entries, reversal } = historyOf(eventsOf(happenings));
  expect([entries.flatMap(({ move, number }) => (number ? { move } : [])), reversal]).toEqual([played, undefined]);
});

test("an amendment has a reversal, which has none", () => {
  const played = [salam("blue"), salam("yellow"), salam("red")];
  for (const amend of [
    { at: 2, remove: 1, moves: [] },
    { at: 1, remove: 0, moves: [salam("green").move] },
  ]) {
    const { reversal } = historyOf(eventsOf([...played, { amend }]));
    const after = historyOf(eventsOf([...played, { amend }, { amend: reversal ?? amend }]));
    expect(after.entries.flatMap(({ move, number }) => (number ? { move } : []))).toEqual(played);
    expect([after.reversal, after.latest?.move]).toEqual([undefined, amend.moves[0] ?? played[1].move]);
    expect(historyOf(eventsOf([...played, { amend }, salam("blue")])).reversal).toBeUndefined();
  }
});

test("the answers to an attack follow it to another attacker and castle", () => {
  const events = eventsOf([
    { move: { player: "blue", action: "attack", castle: "red", card: "red safw arm" } },
    { move: { player: "red", action: "truce", card: "blue naqsh arm" } },
    { move: { player: "blue", action: "refuse" } },
    { move: { player: "blue", action: "hit", castle: "red", card: "red base" } },
    salam("yellow"),
  ]);
  const attack = { player: "yellow", action: "attack", castle: "green" };
  expect(replacing(events, 1, attack, [])).toEqual({
    at: 1,
    remove: 4,
    moves: [
      attack,
      { player: "red", action: "truce" },
      { player: "yellow", action: "refuse" },
      { player: "yellow", action: "hit", castle: "green", card: "green base" },
    ],
  });
  expect(replacing(events, 1, attack, [2]).moves[1].card).toBe("blue naqsh arm");
  expect(replacing(events, 1, salam("blue").move, []).remove).toBe(1);
});

describe("a corrected set-up", () => {
  const played = eventsOf([
    { move: { player: "blue", action: "attack", castle: "COLOUR_RED", card: "CARD_RED_SAFW_ARM" } },
    { result: [{ player: "red", points: 9 }] },
    { cards: [{ colour: "red", castle: ["red base", "CARD_UNSPECIFIED"] }] },
  ]);
  const under = (...seats: string[]): TableEvent[] => withStart(played, seated(...seats)).slice(1);

  test("moves each player's moves, count and cards to their new colour", () => {
    expect(under("red Amal", "yellow Badr", "blue Dana", "green Faris")).toMatchObject([
      { move: { player: "red", castle: "blue", card: "blue safw arm" } },
      { result: [{ player: "blue" }] },
      { cards: [{ colour: "blue", castle: ["blue base", "CARD_UNSPECIFIED"] }] },
    ]);
  });
  test("knows a player by name in another seat, and by seat under another name", () => {
    expect(under("blue Badr", "yellow Amal", "red Dana", "green Faris")[0]).toMatchObject({
      move: { player: "yellow" },
    });
    expect(under("green Amel", "yellow Badr", "red Dana", "blue Faris")[0]).toMatchObject({
      move: { player: "green" },
    });
  });
  test("gives the moves of a player who has left to nobody at the table", () => {
    expect(under("blue Badr", "yellow Dana", "red Faris")[0]).toMatchObject({ move: { player: "green" } });
  });
});

describe("beside the server's record", () => {
  const start = eventsOf([])[0];
  const beside = (mine: StoredGame | undefined, happenings: Happening[], more = {}): ReturnType<typeof reconcile> =>
    reconcile(mine, { events: eventsOf(happenings), phone: "me", record: "a", ...more }, start, "me");

  test("spelling, times, notes and hidden cards make no difference", () => {
    const mine = eventsOf([
      salam("blue", { card: "blue safw arm", note: "hm", unixMillis: 5 }),
      { cards: [{ colour: "red", hand: ["red kasr arm"] }] },
    ]);
    expect(
      agree(
        mine,
        eventsOf([{ move: { player: "COLOUR_BLUE", action: "ACTION_SALAM" } }, { cards: [{ colour: "red" }] }]),
      ),
    ).toBe(true);
    expect(agree(mine, eventsOf([salam("blue"), { cards: [{ colour: "red", hand: ["red safw arm"] }] }]))).toBe(false);
    expect(agree(mine, eventsOf([salam("yellow")]))).toBe(false);
  });
  test("the phone keeps its own notes, and takes the cards that come at the end", () => {
    const mine = gameOf([salam("blue", { note: "hm" }), salam("yellow")], served());
    const { events } = beside(mine, [salam("blue"), salam("yellow", { card: "red kasr arm" })]);
    expect(events).toMatchObject([{}, { move: { note: "hm" } }, { move: { card: "red kasr arm" } }]);
  });
  test("after a restart only the phone that was recording goes on", () => {
    const follows = (mine?: StoredGame): unknown => beside(mine, [salam("blue")], { phone: null }).served.following;
    expect(follows(gameOf([salam("blue")], served()))).toBe(false);
    expect(
      [undefined, gameOf([], served()), gameOf([salam("blue")], served({ following: true }))].map(follows),
    ).toEqual([true, true, true]);
  });
  test("the arbiter's choice is noticed, and a longer record that agrees with it goes on", () => {
    const mine = gameOf([salam("blue"), salam("yellow")], served({ record: "b", acknowledged: 3 }));
    expect(beside(mine, [salam("blue")])).toMatchObject({
      chosen: true,
      parts: false,
      events: mine.events,
      served: { acknowledged: 2 },
    });
    expect(beside(mine, [salam("red")])).toMatchObject({ chosen: true, parts: true, events: eventsOf([salam("red")]) });
  });
  test("a closed game is sent only once its copy is whole", () => {
    const sent = (more: Partial<Served>): boolean => isSent(gameOf([salam("blue"), salam("yellow")], served(more)));
    expect(
      [{ closed: true }, { closed: true, copied: 2 }, { closed: true, copied: 3 }, { copied: 3 }].map(sent),
    ).toEqual([false, false, true, false]);
  });
});

test("a write never covers what another tab has stored", () => {
  const [known, other] = [gameOf([]), gameOf([salam("red")])];
  expect(settle(gameOf([salam("blue")]), known, known)).toBe("write");
  expect(settle({ ...known, exported: 1 }, known, other)).toBe("follow");
  expect(settle(gameOf([salam("blue")]), known, other)).toBe("lose-tap");
  expect(settle(gameOf([salam("blue"), salam("yellow")]), known, other)).toBe("keep-both");
  expect(settle(gameOf([salam("blue")]), undefined, other)).toBe("keep-both");
});

test("an empty count in format 1 still leaves the earlier one standing", () => {
  const result = [{ player: "red", points: 9 }];
  expect(inThisFormat({ ...gameOf([{ result }, { result: [] }]), format: 1 })?.events[2]).toEqual({ seq: 3, result });
});

test("a link resumes its own game, and no other event's", () => {
  const plan = (hash: string): Plan => planInLink(hash) as Plan;
  const begun = (hash: string, date: string, done: boolean): StoredGame =>
    gameOf([], {
      link: plan(hash).link,
      events: eventsOf([{ result: [] }], { ...START, date }),
      glance: { played: 0, over: done, winners: [] },
    });
  const resumes = (hash: string, game: StoredGame): boolean => gameOfLink(plan(hash), [game]) === game;
  expect(resumes("#id=t1&event=Spring", begun("#id=t1&event=Spring", today(), true))).toBe(true);
  expect(resumes("#id=t1&event=Autumn", begun("#id=t1&event=Spring", today(), false))).toBe(false);
  expect(resumes("#id=t1", begun("#id=t1", "2020-01-01", true))).toBe(false);
  expect(resumes("#rules=teams", begun("#rules=teams", today(), false))).toBe(true);
  expect(resumes("#rules=teams", begun("#rules=teams", today(), true))).toBe(false);
  expect(resumes("#id=t1&blue=Amal&yellow=Badr&red=Dana&green=Faris", gameOf([]))).toBe(true);
});

test("a game that came by another link is this tournament's only with its name and its players", () => {
  const game = gameOf([salam("blue")], served({ acknowledged: 2 }));
  expect(isOfSameEvent(game, seated("blue Amal", "yellow Badr", "red Dana", "green Huda"))).toBe(true);
  expect(isOfSameEvent(game, seated("blue Huda", "yellow Jad", "red Lina", "green Omar"))).toBe(false);
  expect(isOfSameEvent(game, { ...START, event: "Autumn" })).toBe(false);
});
