import { expect, test } from "vitest";
import { batchesOf } from "../../../web/desk/batches.ts";

const sizesOf = (sizes: number[]): number[][] =>
  batchesOf(sizes.map((size) => ({ size }))).map((batch) => batch.map(({ size }) => size));

test("small files go a thousand at a time", () => {
  expect(sizesOf(Array<number>(2100).fill(500)).map(({ length }) => length)).toEqual([1000, 1000, 100]);
});

test("a large file goes alone, and the order is kept", () => {
  expect(sizesOf([1, 5 << 20, 2, 0, 3])).toEqual([[1], [5 << 20], [2, 0, 3]]);
});
