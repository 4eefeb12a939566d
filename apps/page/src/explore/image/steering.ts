import { useRef } from "preact/hooks";
import type { Cell } from "../../engine/values";
import { type Camera, type Point, View, wholeMap } from "./camera";

export const zoomStep = 2;

const arrows: Readonly<Record<string, Point>> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
};

const zoomKeys: Readonly<Record<string, number>> = {
  "+": zoomStep,
  "=": zoomStep,
  "-": 1 / zoomStep,
};

function viewAfter({ key, shiftKey }: KeyboardEvent, view: View): View | undefined {
  if (key === "0") return new View(view.map, view.width, view.height, wholeMap);
  const [x, y] = view.middle;
  const [right, down] = arrows[key] ?? [0, 0];
  if (!(key in arrows || key in zoomKeys)) return undefined;
  const stride = shiftKey ? view.side : 48;
  return view.moved([x, y], [x + right * stride, y + down * stride], zoomKeys[key]);
}

function pointOf(event: MouseEvent): Point {
  return [event.offsetX, event.offsetY];
}

function distance(one: Point, other: Point): number {
  return Math.max(1, Math.hypot(one[0] - other[0], one[1] - other[1]));
}

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onLostPointerCapture(event: PointerEvent): void;
  onWheel(event: WheelEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Drag, pinch, wheel and keys. `onPoint` hears where the user points; keys point at the middle. */
export function useSteering(
  view: View,
  onCamera: (camera: Camera) => void,
  onPoint: (cell: Cell) => void,
): Handlers {
  const pressed = useRef(new Map<number, Point>()).current;
  // Several events may come before the map is shown again.
  const latest = useRef(view);
  latest.current = view;
  const move = (from: Point, to: Point, factor?: number): void => {
    latest.current = latest.current.moved(from, to, factor);
    onCamera(latest.current.camera);
  };

  return {
    onPointerDown(event) {
      (event.target as Element).setPointerCapture(event.pointerId);
      pressed.set(event.pointerId, pointOf(event));
      onPoint(view.cellAt(pointOf(event)));
    },
    onPointerMove(event) {
      const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
      if (!from) return onPoint(view.cellAt(to));
      const anchor = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      if (anchor) move(anchor, anchor, distance(anchor, to) / distance(anchor, from));
      else move(from, to);
      pressed.set(event.pointerId, to);
    },
    onLostPointerCapture: (event) => pressed.delete(event.pointerId),
    onWheel(event) {
      event.preventDefault();
      move(pointOf(event), pointOf(event), zoomStep ** (-event.deltaY / 200));
    },
    onKeyDown(event) {
      const next = viewAfter(event, view);
      if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onCamera(next.camera);
      onPoint(next.cellAt(next.middle));
    },
  };
}
