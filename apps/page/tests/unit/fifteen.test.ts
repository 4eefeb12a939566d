import { expect, test } from "vitest";
import { Direction, stepsLeft } from "../../src/play/fifteen/route";

const words = { en: "", ru: "" };
const steps = [4, 7, 8].map((tile) => ({ tile, direction: Direction.up, words, length: words }));
const dealt = [1, 0, 3, 4, 2, 6, 7, 5, 8];
const solution = { from: { dealt, moved: [1] }, steps };

function tilesLeftAfter(moved: number[], deal = dealt): number[] | undefined {
  return stepsLeft(solution, { dealt: deal, moved })?.map((step) => step.tile);
}

test("a solution is used up as it is followed", () => {
  expect(tilesLeftAfter([1])).toEqual([4, 7, 8]);
  expect(tilesLeftAfter([1, 4, 7])).toEqual([8]);
  expect(tilesLeftAfter([1, 4, 7, 8])).toEqual([]);
});

test("a solution is no use off its way, before its start, or in another deal", () => {
  expect(tilesLeftAfter([1, 4, 2])).toBeUndefined();
  expect(tilesLeftAfter([3, 4])).toBeUndefined();
  expect(tilesLeftAfter([])).toBeUndefined();
  expect(tilesLeftAfter([1], dealt.toReversed())).toBeUndefined();
});
