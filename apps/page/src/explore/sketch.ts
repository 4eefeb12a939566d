import * as v from "valibot";
import type { Board, Cell } from "../engine/values";

/** A longer side leaves cells too small to draw on. */
export const longestDrawnSide = 200;

/** Of what is stored, and of what a link holds. */
export const sketchVersion = 1;

/** A board with two marked cells, and the options of the question that is asked about it. */
export interface Sketch<Options> {
  readonly board: Board;
  readonly marks: readonly [Cell, Cell];
  readonly options: Options;
}

/** The same in a form for JSON. */
export interface PackedSketch<Options> extends Omit<Sketch<Options>, "board"> {
  readonly rows: number;
  readonly columns: number;
  /** Six cells to a digit, the first in the lowest bit. */
  readonly cells: string;
}

const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const cellsInDigit = 6;

export function packed<Options>({ board, ...rest }: Sketch<Options>): PackedSketch<Options> {
  let cells = "";
  for (let first = 0; first < board.cells.length; first += cellsInDigit) {
    let digit = 0;
    for (let bit = 0; bit < cellsInDigit; bit++) digit |= (board.cells[first + bit] ?? 0) << bit;
    cells += digits.charAt(digit);
  }
  return { rows: board.rows, columns: board.columns, cells, ...rest };
}

export function unpacked<Options>(sketch: PackedSketch<Options>): Sketch<Options> {
  const { rows, columns, marks, options } = sketch;
  const cells = new Uint8Array(rows * columns);
  for (let first = 0; first < cells.length; first += cellsInDigit) {
    const digit = digits.indexOf(sketch.cells.charAt(first / cellsInDigit));
    for (let bit = 0; bit < cellsInDigit; bit++) cells[first + bit] = (digit >> bit) & 1;
  }
  return { board: { rows, columns, cells }, marks, options };
}

export function sketchSchema<Options>(
  options: v.GenericSchema<unknown, Options>,
): v.GenericSchema<unknown, PackedSketch<Options>> {
  const index = v.pipe(v.number(), v.integer(), v.minValue(0));
  const side = v.pipe(index, v.minValue(1), v.maxValue(longestDrawnSide));
  const cell = v.tuple([index, index]);
  const cells = v.pipe(v.string(), v.regex(/^[\w-]*$/));
  return v.pipe(
    v.object({ rows: side, columns: side, cells, marks: v.tuple([cell, cell]), options }),
    v.check(
      ({ rows, columns, cells, marks }) =>
        cells.length === Math.ceil((rows * columns) / cellsInDigit) &&
        marks.every(([row, column]) => row < rows && column < columns),
    ),
  );
}

/** The parts of an address that hold the sketch. */
export function toLink<Options>(sketch: Sketch<Options>): string[] {
  const { cells, ...rest } = packed(sketch);
  return [String(sketchVersion), btoa(JSON.stringify(rest)).replaceAll("=", ""), cells];
}

/** Nothing if the link is damaged, or of another version. */
export function fromLink<Options>(
  [version, rest = "", cells]: readonly string[],
  schema: v.GenericSchema<unknown, PackedSketch<Options>>,
): Sketch<Options> | undefined {
  if (version !== String(sketchVersion)) return undefined;
  try {
    return unpacked(v.parse(schema, { ...JSON.parse(atob(rest)), cells }));
  } catch {
    return undefined;
  }
}
