import { expect, test } from "vitest";
import { View, wholeMap } from "../../src/explore/image/camera";

const whole = new View({ rows: 4096, columns: 4096 }, 512, 512, wholeMap);

test("the whole map is thinned to a cell for each pixel", () => {
  expect(whole.patch).toEqual({ corner: [0, 0], rows: 512, columns: 512, step: 8 });
});

test("a zoom keeps the cell that is under the pointer", () => {
  const closer = whole.moved([64, 128], [64, 128], 16);
  expect(closer.cellAt([64, 128])).toEqual([1024, 512]);
  expect(closer.patch).toEqual({ corner: [960, 480], rows: 257, columns: 257, step: 1 });
});

test("the map cannot be lost from sight", () => {
  expect(whole.moved([0, 0], [0, 0], 0.01).camera.zoom).toBe(1);
  expect(whole.moved([0, 0], [0, 0], 1e9).side).toBe(48);
  expect(whole.moved([0, 0], [1e6, 1e6]).cellAt(whole.middle)).toEqual([0, 0]);
});
