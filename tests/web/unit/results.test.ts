import { expect, test, vi } from "vitest";
import { frameNumbered, positionsOf, type Frame, type Position } from "../../../web/shared/game.ts";
import { matcherOf, playersFound } from "../../../web/shared/results/search.ts";

const players = ["Ali", "Alia", "أَمَل", "عبد السلام", "دانة", "José Núñez"].map((name) => ({ name }));
const meant = (typed: string): string | undefined => playersFound(players, typed).meant?.name;

test("a name is found however it is typed", () => {
  expect(["امل", "عبدالسلام", "دانه", "nunez JOSE"].map(meant)).toEqual(["أَمَل", "عبد السلام", "دانة", "José Núñez"]);
});

test("a whole name wins over a longer one, and a shared part means nobody", () => {
  expect(["ali", "al", " ", "?"].map(meant)).toEqual(["Ali", undefined, undefined, undefined]);
  expect(playersFound(players, "al").found).toHaveLength(2);
});

test("a number is whole, and goes with the word before it", () => {
  const games = [
    ["Round 1", "r1-t10"],
    ["Round 10", "r10-t1"],
  ];
  const found = (typed: string): string[] => games.filter(matcherOf(typed)).map(([, id]) => id);
  expect(["round 1", "ROUND ١٠", "t1", "r"].map(found)).toEqual([
    ["r1-t10"],
    ["r10-t1"],
    ["r10-t1"],
    ["r1-t10", "r10-t1"],
  ]);
});

test("a long name leaves room for its move", async () => {
  vi.stubGlobal("location", { hash: "" });
  vi.stubGlobal("navigator", { language: "en" });
  const { withShortNames } = await import("../../../web/shared/parts.tsx");
  const name = "Abdulrahman Featherstonehaugh";
  const position = {
    seats: [
      { colour: "blue", name },
      { colour: "red", name: "Al" },
    ],
  } as Position;
  expect(withShortNames(`${name} attacks Al`, position)).toBe("\u2068Abdulrahman Feathe…\u2069 attacks Al");
});

const frame = (number: number, mark?: Frame["mark"], changes: Partial<Position> = {}): Frame => ({
  number,
  mark,
  changes,
  sentence: "",
});

test("a link names a move by its recorded number, past an inserted one", () => {
  const frames = [frame(0), frame(1), frame(2, "inserted"), frame(2), frame(3)];
  expect([NaN, -1, 0, 1, 2, 3, 99].map((number) => frameNumbered({ frames }, number))).toEqual([0, 0, 0, 1, 3, 4, 4]);
});

test("a position keeps what a move left as it was", () => {
  const frames = [
    frame(0, undefined, { cards_left: { blue: 6, red: 6 }, possible_scores: { red: [6, 9] } }),
    frame(1, undefined, { cards_left: { blue: 5 }, possible_scores: {} }),
  ];
  expect(positionsOf({ frames }).map(({ cards_left, possible_scores }) => [cards_left, possible_scores])).toEqual([
    [{ blue: 6, red: 6 }, { red: [6, 9] }],
    [{ blue: 5, red: 6 }, {}],
  ]);
});
