import { service } from "../engine/engine";
import type { Board, Cell, Explanation, Language, Size } from "../engine/values";

export const shapes = ["line", "rectangle", "any"] as const;
export type Shape = (typeof shapes)[number];

export const shipQuestions = ["count", "largest", "legal", "shot", "room"] as const;
export type ShipQuestion = (typeof shipQuestions)[number];

export const tieRules = ["left", "end", "start"] as const;
export type TieRule = (typeof tieRules)[number];

export const knightQuestions = ["attacks", "path", "tour"] as const;
export type KnightQuestion = (typeof knightQuestions)[number];

export const boardExtensions = ["txt", "csv", "pbm", "npy", "map"] as const;
export type BoardExtension = (typeof boardExtensions)[number];

export interface Position extends Size {
  /** In reading order, with 0 for the blank. */
  readonly tiles: readonly number[];
}

export type Question =
  | { about: "ships"; asked: ShipQuestion; board: Board; shape: Shape; shot: Cell }
  | { about: "line"; board: Board; from: Cell; to: Cell; ties: TieRule; maySqueeze: boolean }
  | { about: KnightQuestion; board: Board; from: Cell; to: Cell; isClosed: boolean }
  | { about: "move"; before: Position; after: Position };

export interface Drawing {
  readonly board: Board;
  /** A shot, or the two ends of a line or a path. */
  readonly marks: readonly Cell[];
}

export const answerAll = service<readonly Question[], Explanation[]>("answerAll");

/** The answer's picture, as SVG. */
export const drawAnswer = service<{ question: Question; language: Language }, string>("drawAnswer");

/** Also takes an exercise's input, whose cells after the board become the marks. */
export const readDrawing = service<{ name: string; contents: string | Uint8Array }, Drawing>(
  "readDrawing",
);

export const writeDrawing = service<
  { board: Board; extension: BoardExtension },
  Uint8Array<ArrayBuffer>
>("writeDrawing");

/** A legal board of such ships, or scattered cells if there is no shape. */
export const randomDrawing = service<{ size: Size; shape?: Shape; seed: number }, Board>(
  "randomDrawing",
);

export const readTiles = service<{ name: string; text: string }, Position>("readTiles");

export const shuffleTiles = service<{ size: Size; seed: number }, Position>("shuffleTiles");

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
