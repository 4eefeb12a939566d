import { service } from "../../engine/engine";
import type { Message, Size } from "../../engine/values";
import type { Direction, Step } from "./route";

export interface Puzzle extends Size {
  /** In reading order, with 0 for the blank. */
  readonly tiles: readonly number[];
  readonly isSolved: boolean;
}

/** A tile takes along those between it and the blank. A direction slides just one. */
export type Push = { readonly tile: number } | { readonly direction: Direction };

export const scramblePuzzle = service<Size & { seed: number }, Puzzle>("scramblePuzzle");

export const slideTiles = service<
  Push & { puzzle: Puzzle },
  { puzzle: Puzzle; moves: readonly { tile: number; words: Message }[] }
>("slideTiles");

export const buildPuzzleTables = service<Size, Uint8Array>("buildPuzzleTables");

export const solvePuzzle = service<{ puzzle: Puzzle; tables: Uint8Array }, readonly Step[]>(
  "solvePuzzle",
);
