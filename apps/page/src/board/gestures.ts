import { useRef, useState } from "preact/hooks";
import type { Cell, Size } from "../engine/values";
import { clamped, isSameCell } from "./board";
import { cellUnder, type Layout } from "./layout";

/** What a mouse, a finger and the keyboard all come down to. */
export interface Gestures {
  /** A click, a tap, Space or Enter. With `onDrag`, it comes as soon as the button goes down. */
  onPress?: (cell: Cell) => void;
  /** Each next cell after a press, while the button is down, or by Shift with an arrow. */
  onDrag?: (cell: Cell) => void;
}

const arrows: Readonly<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The cells after `from`, up to `to`: a quick hand skips some between two events. */
function* cellsToward(from: Cell, to: Cell): Generator<Cell> {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let step = 1; step <= steps; step++) {
    const along = (axis: 0 | 1): number =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    yield [along(0), along(1)];
  }
}

interface Handling {
  /** Where the keyboard is, while it is in use. */
  readonly cursor: Cell | undefined;
  readonly handlers: {
    onPointerDown(event: PointerEvent): void;
    onPointerMove(event: PointerEvent): void;
    onClick(event: MouseEvent): void;
    onKeyDown(event: KeyboardEvent): void;
    onFocus(event: FocusEvent): void;
    onBlur(): void;
  };
}

export function useGestures(size: Size, layout: Layout, { onPress, onDrag }: Gestures): Handling {
  const last = useRef<Cell>([0, 0]);
  const [cursor, setCursor] = useState<Cell>();
  const under = (event: MouseEvent): Cell => cellUnder(layout, event.offsetX, event.offsetY);

  const press = (event: MouseEvent): boolean => {
    const cell = under(event);
    if (event.button !== 0 || !isSameCell(cell, clamped(size, cell))) return false;
    last.current = cell;
    setCursor(undefined);
    onPress?.(cell);
    return true;
  };

  const handlers: Handling["handlers"] = {
    onPointerDown(event) {
      if (onDrag && press(event)) (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
      const cell = clamped(size, under(event));
      for (const passed of cellsToward(last.current, cell)) onDrag?.(passed);
      last.current = cell;
    },
    // Without dragging, a finger that only scrolls the page presses nothing.
    onClick(event) {
      if (!onDrag) press(event);
    },
    onKeyDown(event) {
      const [row, column] = clamped(size, last.current);
      const arrow = arrows[event.key];
      const isPress = event.key === " " || event.key === "Enter";
      if ((!arrow && !isPress) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      last.current = clamped(size, [row + (arrow?.[0] ?? 0), column + (arrow?.[1] ?? 0)]);
      setCursor(last.current);
      if (isPress) onPress?.(last.current);
      else if (event.shiftKey) onDrag?.(last.current);
    },
    onFocus(event) {
      if ((event.target as Element).matches(":focus-visible")) setCursor(last.current);
    },
    onBlur: () => setCursor(undefined),
  };
  return { cursor: cursor && clamped(size, cursor), handlers };
}
