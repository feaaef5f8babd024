import { expect, test } from "vitest";
import { NEW_DRAFT, textOf, type Draft } from "../../../web/desk/rules/draft.ts";

const pilingOn: Draft = {
  ...NEW_DRAFT,
  barred: "attack",
  tests: [
    {
      counted: { action: "hit", by: "", on: "target" },
      since: { action: "turn", by: "target", on: "" },
      relation: ">=",
      number: "1",
    },
  ],
};

test("the menus spell a rule", () => {
  expect(textOf(pilingOn)).toBe("bar attack if hit on target since turn by target >= 1");
  expect(textOf({ ...pilingOn, on: "partner", tests: [] })).toBe("bar attack on partner");
});

test("what a menu no longer offers is left out", () => {
  expect(textOf({ ...pilingOn, form: "per" })).toBe("add 1 per hit since turn");
  expect(textOf({ ...NEW_DRAFT, on: "others" })).toBe("bar salam if salam by me >= 2");
});
