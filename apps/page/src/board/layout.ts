import type { Cell, Picture } from "../engine/values";

/** Where a picture's cells stand on its canvas. All is in CSS pixels. */
export interface Layout {
  /** The side of a cell. */
  readonly side: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const axisFontSize = 11;

export function widthOfNames(names: readonly string[]): number {
  return 7 * Math.max(names[0]?.length ?? 0, names.at(-1)?.length ?? 0) + 7;
}

export function layOut(picture: Picture, room: number, tallest: number, largest: number): Layout {
  const margin = 2; // For a ring round a cell at the edge.
  const left = picture.rowNames ? widthOfNames(picture.rowNames) : margin;
  const top = picture.columnNames ? axisFontSize + 7 : margin;
  const fitting = Math.min(
    largest,
    (room - left - margin) / picture.columns,
    (tallest - top) / picture.rows,
  );
  // Whole pixels keep the rules sharp, but would waste much of the room of tiny cells.
  const side = fitting < 6 ? Math.max(fitting, 0.1) : Math.floor(fitting);
  return {
    side,
    left,
    top,
    width: Math.ceil(left + side * picture.columns) + margin,
    height: Math.ceil(top + side * picture.rows) + margin,
  };
}

/** It may be off the board. */
export function cellUnder({ side, left, top }: Layout, x: number, y: number): Cell {
  return [Math.floor((y - top) / side), Math.floor((x - left) / side)];
}

export function centreOf({ side, left, top }: Layout, [row, column]: Cell): [number, number] {
  return [left + (column + 0.5) * side, top + (row + 0.5) * side];
}
