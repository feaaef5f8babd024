import { expect, test, vi } from "vitest";
import type { Standings } from "../../../web/shared/tournament.ts";
import type { Decision, Table } from "../../../web/desk/tournament/overview.ts";

vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("navigator", { language: "en" });

const { numberOf } = await import("../../../web/desk/numbers.ts");
const { found, liveOf, messageOf } = await import("../../../web/desk/tournament/wording.ts");
const { madeWith } = await import("../../../web/desk/tournament/Decisions.tsx");
const { currentPath, href } = await import("../../../web/desk/route.ts");

const plain = (text: string): string => text.replace(/[\u2066-\u2069]/g, "");

test("a number is read from any keyboard, and nothing else is taken for one", () => {
  expect(["13", " ١٣ ", "۱۳", "0,5", "٠٫٥", ".5", "-1"].map(numberOf)).toEqual([13, 13, 13, 0.5, 0.5, 0.5, -1]);
  for (const typed of ["", "x", "1 3", "1e3", "0x10", "1.2.3"]) expect(numberOf(typed), typed).toBeUndefined();
});

test("an address keeps the token, and a name of any shape", () => {
  location.hash = "#token/tournament";
  location.hash = href("tournament", "players", "دانة / 50% #1");
  expect(location.hash).toMatch(/^#token\//);
  expect(currentPath()).toEqual(["tournament", "players", "دانة / 50% #1"]);
  location.hash = "#/games/%";
  expect(currentPath()).toEqual([]);
});

test("a settled or finished table never shows as at a move", () => {
  const live = { status: "playing", played: 8, findings: 0, silent_seconds: 0 };
  const liveFor = (status: string, more = {}) => liveOf({ status, live: { ...live, ...more } } as Table);
  expect([liveFor("playing"), liveFor("conflict")]).toEqual(["At move 8", "At move 8"]);
  expect(liveFor("playing", { status: "silent", silent_seconds: 250 })).toBe("At move 8, silent for 4 minutes");
  expect([liveFor("counted"), liveFor("void"), liveFor("illegal", { status: "finished" })]).toEqual(["", "", ""]);
});

test("the message to post names winners only when the result is final", () => {
  const players = [
    { rank: 1, name: "Amal", points: 10 / 3 },
    { rank: 1, name: "بدر", points: 10 / 3 },
    { rank: null, name: "Dana", points: 6 },
  ];
  const standings = {
    name: "Cup",
    date: "2026-03-01",
    round: 2,
    final: true,
    provisional: false,
    pending: [{}],
    players,
  } as Standings;
  expect(plain(messageOf(standings))).toBe(
    "Cup\n1 March 2026\nFinal standings\nWinners: Amal and بدر\n\n1. Amal: 3.333\n1. بدر: 3.333\n– Dana: 6",
  );
  expect(messageOf({ ...standings, final: false, provisional: true })).toMatch(/\nRound 2 · Provisional[^\n]*\n\n1\./);
  const afterSemiFinal = standings.players.map((player) => ({ ...player, cut: 8 }));
  expect(messageOf({ ...standings, players: afterSemiFinal })).not.toMatch(/Winner/);
  expect(messageOf({ ...standings, players: afterSemiFinal })).toMatch(/: 3\.333 \(.*8\)\n/);
});

test("two what-ifs with one reason are revoked apart", () => {
  const all = ["strike", "score", "score", "replace", "score", "accept"].map(
    (type, index) => ({ number: index + 1, type, game: "r1-t1", reason: "a slip" }) as Decision,
  );
  const batches = all.map((one) => madeWith(one, all).map(({ number }) => number));
  expect(batches.map(String)).toEqual(["3,2,1", "3,2,1", "3,2,1", "5,4", "5,4", "6"]);
});

test("a name is found however it is typed", () => {
  const players = ["Zoé Ali", "دانة", "أَمل", "amal"].map((name) => ({ name }));
  const namesFor = (sought: string) => found(players, sought).map(({ name }) => name);
  expect(["دانه", "امل", "zoea", "Badr", "A"].map(namesFor)).toEqual([
    ["دانة"],
    ["أَمل"],
    ["Zoé Ali"],
    [],
    ["amal", "Zoé Ali"],
  ]);
});
