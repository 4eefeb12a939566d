import * as v from "valibot";
import { expect, test } from "vitest";
import { fromLink, packed, type Sketch, sketchSchema, toLink } from "../../src/explore/sketch";

const schema = sketchSchema(v.object({ shape: v.literal("any") }));

const sketch: Sketch<{ shape: "any" }> = {
  board: { rows: 2, columns: 4, cells: Uint8Array.of(1, 0, 0, 0, 0, 1, 1, 1) },
  marks: [
    [0, 0],
    [1, 3],
  ],
  options: { shape: "any" },
};

test("a link of the first version keeps its form and its meaning", () => {
  const rest = '{"rows":2,"columns":4,"marks":[[0,0],[1,3]],"options":{"shape":"any"}}';
  const link = ["1", btoa(rest).replaceAll("=", ""), "hD"];
  expect(toLink(sketch)).toEqual(link);
  expect(fromLink(link, schema)).toEqual(sketch);
});

test("a link that is cut short, or of another version, gives nothing", () => {
  const [version, rest, cells] = toLink(sketch);
  expect(fromLink([version, rest, cells.slice(0, -1)], schema)).toBeUndefined();
  expect(fromLink([version, rest.slice(0, 20)], schema)).toBeUndefined();
  expect(fromLink(["2", rest, cells], schema)).toBeUndefined();
});

test("a record whose marks are off the board is refused", () => {
  expect(v.is(schema, packed(sketch))).toBe(true);
  expect(v.is(schema, { ...packed(sketch), rows: 4, columns: 2 })).toBe(false);
});
