import type { Cell } from "../engine/values";
import type { BoardPatch, Patch, Step } from "./trace";

/** "row,column", so that cells can be keys. */
export type CellKey = string;

export function keyOf([row, column]: Cell): CellKey {
  return `${row},${column}`;
}

export function cellOf(key: CellKey): Cell {
  const [row = 0, column = 0] = key.split(",").map(Number);
  return [row, column];
}

export type Variables = ReadonlyMap<string, string>;

/** Cells that a program keeps as pairs, such as `seen`. Each has a text, which is often empty. */
export type Group = ReadonlyMap<CellKey, string>;

export interface Call {
  /** As it was made: `fill(2, 3)`. */
  readonly label: string;
  readonly variables: Variables;
}

export interface WatchedBoard extends Omit<BoardPatch, "rows"> {
  /** The text of each cell. Rows may differ in length. */
  readonly rows: readonly (readonly string[])[];
  /** The cells that have changed since it took its present shape. */
  readonly touched: ReadonlySet<CellKey>;
}

/** All that a program holds at one moment. */
export interface Scene {
  /** The first is the program itself. */
  readonly calls: readonly Call[];
  readonly globals: Variables;
  readonly boards: ReadonlyMap<string, WatchedBoard>;
  readonly groups: ReadonlyMap<string, Group>;
  readonly output: string;
}

export const emptyScene: Scene = {
  calls: [],
  globals: new Map(),
  boards: new Map(),
  groups: new Map(),
  output: "",
};

function patched<Key, Value, Change>(
  map: ReadonlyMap<Key, Value>,
  patch: Patch<Key, Change>,
  apply: (change: Change, old: Value | undefined) => Value,
): ReadonlyMap<Key, Value> {
  if (patch.length === 0) return map;
  const result = new Map(map);
  for (const [key, change] of patch) {
    if (change === null) result.delete(key);
    else result.set(key, apply(change, result.get(key)));
  }
  return result;
}

function replaced<Key, Value>(
  map: ReadonlyMap<Key, Value> | undefined,
  patch: Patch<Key, Value>,
): ReadonlyMap<Key, Value> {
  return patched(map ?? new Map<Key, Value>(), patch, (value) => value);
}

type Rows = WatchedBoard["rows"];

/** Undefined if the shapes differ, as when a board is read or padded: its cells have then moved. */
export function changedCells(before: Rows, after: Rows): Cell[] | undefined {
  const isSameShape =
    before.length === after.length && after.every((row, at) => row.length === before[at]?.length);
  if (!isSameShape) return undefined;
  return after.flatMap((texts, row) =>
    texts === before[row]
      ? []
      : texts.flatMap((text, column): Cell[] =>
          text === before[row]?.[column] ? [] : [[row, column]],
        ),
  );
}

function patchedBoard(patch: BoardPatch, old: WatchedBoard | undefined): WatchedBoard {
  const rows = [...replaced(new Map(old?.rows.entries()), patch.rows).values()];
  const changed = old && changedCells(old.rows, rows);
  const touched = new Set(changed ? [...old.touched, ...changed.map(keyOf)] : []);
  return { ...patch, rows, touched };
}

function callsAfter(calls: readonly Call[], { left, entered, locals }: Step): Call[] {
  const kept = calls.slice(0, Math.max(0, calls.length - left));
  const all = [...kept, ...entered.map((label): Call => ({ label, variables: new Map() }))];
  const top = all.at(-1);
  return top ? all.with(-1, { ...top, variables: replaced(top.variables, locals) }) : all;
}

/** Shares with `scene` whatever the step leaves alone. */
export function sceneAfter(scene: Scene, step: Step): Scene {
  return {
    calls: callsAfter(scene.calls, step),
    globals: replaced(scene.globals, step.globals),
    boards: patched(scene.boards, step.boards, patchedBoard),
    groups: patched(scene.groups, step.groups, (cells, old) => replaced(old, cells)),
    output: scene.output + step.printed,
  };
}
