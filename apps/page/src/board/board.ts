import type { Board, Cell, Picture, Size } from "../engine/values";

export function offsetOf({ columns }: Size, [row, column]: Cell): number {
  return row * columns + column;
}

export function cellAt({ columns }: Size, offset: number): Cell {
  return [Math.floor(offset / columns), offset % columns];
}

export function isSameCell(one: Cell | undefined, other: Cell | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

/** The cell of the board that is nearest to this one. */
export function clamped({ rows, columns }: Size, [row, column]: Cell): Cell {
  return [Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(columns - 1, column))];
}

export function emptyBoard({ rows, columns }: Size): Board {
  return { rows, columns, cells: new Uint8Array(rows * columns) };
}

export function isFilled(board: Board, cell: Cell): boolean {
  return board.cells[offsetOf(board, cell)] === 1;
}

export function withCell(board: Board, cell: Cell, filled: boolean): Board {
  return { ...board, cells: board.cells.with(offsetOf(board, cell), Number(filled)) };
}

/** Keeps what still fits, from the top left. */
export function resized(board: Board, size: Size): Board {
  const result = emptyBoard(size);
  const width = Math.min(board.columns, size.columns);
  for (let row = 0; row < Math.min(board.rows, size.rows); row++) {
    const begin = offsetOf(board, [row, 0]);
    result.cells.set(board.cells.subarray(begin, begin + width), offsetOf(size, [row, 0]));
  }
  return result;
}

export function numbered(count: number, first: number): string[] {
  return Array.from({ length: count }, (_, index) => String(first + index));
}

/** Just the free and the filled cells, with rows and columns counted from `first`. */
export function plainPicture({ rows, columns, cells }: Board, first = 0): Picture {
  return {
    rows,
    columns,
    roles: cells,
    rowNames: numbered(rows, first),
    columnNames: numbered(columns, first),
  };
}
