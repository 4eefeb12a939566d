import type { Cell, Size } from "../../engine/values";

/** In CSS pixels, from the top left of the canvas. */
export type Point = readonly [x: number, y: number];

/** Which part of a map is looked at, whatever the size of the canvas. */
export interface Camera {
  /** 1 shows the whole map. */
  readonly zoom: number;
  /** The place at the middle of the canvas, as shares of the map's width and height. */
  readonly centre: readonly [x: number, y: number];
}

export const wholeMap: Camera = { zoom: 1, centre: [0.5, 0.5] };

/** `rows` by `columns` cells, `step` apart, from `corner`. */
export interface Patch extends Size {
  readonly corner: Cell;
  readonly step: number;
}

const largestCell = 48;

function within(least: number, most: number, value: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A map as a camera shows it on a canvas. */
export class View {
  readonly map: Size;
  readonly width: number;
  readonly height: number;
  readonly camera: Camera;
  /** Of a cell, in CSS pixels. */
  readonly side: number;
  readonly #origin: Point;

  constructor(map: Size, width: number, height: number, camera: Camera) {
    this.map = map;
    this.width = width;
    this.height = height;
    this.camera = camera;
    this.side = camera.zoom * Math.min(width / map.columns, height / map.rows);
    this.#origin = [
      width / 2 - camera.centre[0] * map.columns * this.side,
      height / 2 - camera.centre[1] * map.rows * this.side,
    ];
  }

  get middle(): Point {
    return [this.width / 2, this.height / 2];
  }

  cornerOf([row, column]: Cell): Point {
    return [this.#origin[0] + column * this.side, this.#origin[1] + row * this.side];
  }

  /** It may be off the map. */
  cellAt([x, y]: Point): Cell {
    return [
      Math.floor((y - this.#origin[1]) / this.side),
      Math.floor((x - this.#origin[0]) / this.side),
    ];
  }

  /** Zooms by `factor`, and brings what was at `from` to `to`. */
  moved(from: Point, to: Point, factor = 1): View {
    const { zoom: oldZoom, centre } = this.camera;
    const zoom = within(1, (oldZoom * largestCell) / this.side, oldZoom * factor);
    const side = (this.side * zoom) / oldZoom;
    const along = (axis: 0 | 1, cells: number): number => {
      const middle = this.middle[axis];
      const shift = (from[axis] - middle) / this.side - (to[axis] - middle) / side;
      return within(0, 1, centre[axis] + shift / cells);
    };
    return new View(this.map, this.width, this.height, {
      zoom,
      centre: [along(0, this.map.columns), along(1, this.map.rows)],
    });
  }

  /** The cells in sight, thinned to about one for each pixel. */
  get patch(): Patch {
    const step = Math.max(1, Math.floor(1 / this.side));
    const first = this.cellAt([0, 0]);
    const last = this.cellAt([this.width, this.height]);
    // Whole steps from the map's edge, so that a pan samples the same cells and does not shimmer.
    const span = (axis: 0 | 1, cells: number): [start: number, count: number] => {
      const start = Math.floor(within(0, cells - 1, first[axis]) / step);
      return [start * step, Math.floor(within(0, cells - 1, last[axis]) / step) - start + 1];
    };
    const [top, rows] = span(0, this.map.rows);
    const [left, columns] = span(1, this.map.columns);
    return { corner: [top, left], rows, columns, step };
  }
}
