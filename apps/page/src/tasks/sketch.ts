import { clamped, isSameCell, offsetOf, resized } from "../board/board";
import type { Board, Cell, Message, Size } from "../engine/values";

export interface BoardSketch {
  readonly board: Board;
  /** Those that follow the board, such as a shot. */
  readonly cells: readonly Cell[];
  readonly cellNames: readonly Message[];
}

export interface SquaresSketch {
  readonly squares: readonly Cell[];
}

export interface PositionsSketch {
  readonly size: Size;
  /** The tiles of each, in reading order. */
  readonly positions: readonly (readonly number[])[];
}

/** An input in the form in which it is drawn. Only the core turns it into text. */
export type Sketch = BoardSketch | SquaresSketch | PositionsSketch;

export function withSize(sketch: BoardSketch, size: Size): BoardSketch {
  const cells = sketch.cells.map((cell) => clamped(size, cell));
  return { ...sketch, board: resized(sketch.board, size), cells };
}

export function withSquareToggled({ squares }: SquaresSketch, square: Cell): SquaresSketch {
  const others = squares.filter((other) => !isSameCell(other, square));
  return { squares: others.length < squares.length ? others : [...squares, square] };
}

export function withTilesSwapped(
  { size, positions }: PositionsSketch,
  which: number,
  [one, other]: readonly [Cell, Cell],
): PositionsSketch {
  const tiles = positions[which] ?? [];
  const [from, to] = [offsetOf(size, one), offsetOf(size, other)];
  const swapped = tiles.with(from, tiles[to] ?? 0).with(to, tiles[from] ?? 0);
  return { size, positions: positions.with(which, swapped) };
}
