/** What the core's types become on their way through engine/value.hpp. */

export type Language = "en" | "ru";

/** Finished text in both languages. */
export type Message = Readonly<Record<Language, string>>;

/** From 0. */
export type Cell = readonly [row: number, column: number];

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Board extends Size {
  /** In reading order: 1 is filled, and 0 is free. */
  readonly cells: Uint8Array;
}

/** What a cell of a picture means. The numbers are those of draw::Role. */
export const Role = {
  free: 0,
  filled: 1,
  closed: 2,
  room: 3,
  chosen: 4,
  fault: 5,
  path: 6,
  blocker: 7,
  struck: 8,
  miss: 9,
  target: 10,
} as const;
export type Role = (typeof Role)[keyof typeof Role];

export interface LegendLine {
  /** Null for a note, which has no sample. */
  readonly role: Role | null;
  readonly meaning: Message;
}

export interface Picture extends Size {
  /** A Role for each cell, in reading order. */
  readonly roles: Uint8Array;
  /** Four bytes a cell: red, green, blue, and whether that colour replaces the role's. */
  readonly tints?: Uint8Array;
  readonly texts?: readonly string[];
  /** Over 1 if it is scaled down, so that a cell stands for a square with this side. */
  readonly block?: number;
  readonly title?: Message;
  readonly rowNames?: readonly string[];
  readonly columnNames?: readonly string[];
  /** Joined by a stroke. */
  readonly route?: readonly Cell[];
  readonly legend?: readonly LegendLine[];
}

export interface Explanation {
  /** Its title is the answer, in a few words. */
  readonly picture: Picture;
  readonly reasons: readonly Message[];
}

export interface Progress {
  readonly text: Message;
  readonly done: number;
  /** 0 if it is not known. */
  readonly total: number;
}
