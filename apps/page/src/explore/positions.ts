import * as v from "valibot";
import { offsetOf } from "../board/board";
import { type Cell, type Picture, Role } from "../engine/values";
import type { Position } from "./services";

export const longestPuzzleSide = 16;

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(longestPuzzleSide));

/** Whether the tiles make a position is for the core to say. */
export const positionSchema = v.object({ rows: side, columns: side, tiles: v.array(v.number()) });

export function swapped(position: Position, one: Cell, other: Cell): Position {
  const { tiles } = position;
  const [first, second] = [offsetOf(position, one), offsetOf(position, other)];
  const [firstTile, secondTile] = [tiles[first], tiles[second]];
  if (firstTile === undefined || secondTile === undefined) return position;
  return { ...position, tiles: tiles.with(first, secondTile).with(second, firstTile) };
}

export function textOf({ rows, columns, tiles }: Position): string {
  const words = tiles.map((tile) => String(tile).padStart(String(tiles.length - 1).length));
  return Array.from({ length: rows }, (_, row) =>
    words.slice(row * columns, (row + 1) * columns).join(" "),
  ).join("\n");
}

export function pictureOf({ rows, columns, tiles }: Position): Picture {
  return {
    rows,
    columns,
    roles: Uint8Array.from(tiles, (tile) => (tile ? Role.filled : Role.free)),
    texts: tiles.map((tile) => (tile ? String(tile) : "")),
  };
}
