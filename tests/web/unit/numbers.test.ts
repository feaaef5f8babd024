import { expect, test } from "vitest";
import { wholeNumber } from "../../../web/recorder/numbers.ts";

test("a count is read in Latin, Arabic and Persian digits, and nothing else is one", () => {
  expect([" 13 ", "١٣", "۱۳", "0"].map(wholeNumber)).toEqual([13, 13, 13, 0]);
  for (const text of ["", "-1", "1.5", "1 3", "13a"]) expect(wholeNumber(text)).toBeUndefined();
});
