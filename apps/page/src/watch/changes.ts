import type { Cell } from "../engine/values";
import type { Moment } from "./film";
import { cellOf, changedCells } from "./scene";

export interface CellChange {
  readonly cell: Cell;
  readonly from: string | undefined;
  readonly to: string | undefined;
}

export function changesOfBoard({ before, after }: Moment, name: string): CellChange[] {
  const old = before.boards.get(name)?.rows ?? [];
  const now = after.boards.get(name)?.rows ?? [];
  return (changedCells(old, now) ?? []).map((cell) => ({
    cell,
    from: old[cell[0]]?.[cell[1]],
    to: now[cell[0]]?.[cell[1]],
  }));
}

export interface GroupChange {
  readonly cell: Cell;
  readonly isGone: boolean;
}

export function changesOfGroup({ step, before, after }: Moment, name: string): GroupChange[] {
  // A call's own variables come and go with it, which is no change to them.
  if (step.left > 0 && !after.groups.has(name)) return [];
  const old = before.groups.get(name) ?? new Map<string, string>();
  const now = after.groups.get(name) ?? new Map<string, string>();
  const copies = (text: string | undefined): number =>
    text === undefined ? 0 : Number(/^×(\d+)$/.exec(text)?.[1] ?? 1);
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((key) => old.get(key) !== now.get(key))
    .map((key) => ({ cell: cellOf(key), isGone: copies(now.get(key)) < copies(old.get(key)) }));
}
