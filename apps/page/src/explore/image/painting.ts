import type { Engine } from "../../engine/engine";
import type { Cell } from "../../engine/values";
import type { Patch, View } from "./camera";
import { type Finding, paintRegions } from "./services";

export interface Tile {
  readonly patch: Patch;
  readonly image: ImageBitmap;
}

export async function tileOf(engine: Engine, patch: Patch, chosen: number): Promise<Tile> {
  const { buffer } = await engine.call(paintRegions, { ...patch, chosen });
  const pixels = new ImageData(new Uint8ClampedArray(buffer), patch.columns);
  return { patch, image: await createImageBitmap(pixels) };
}

/** Later tiles cover earlier ones. The region that was found is framed, as well as coloured. */
export function paintMap(
  canvas: HTMLCanvasElement,
  view: View,
  tiles: readonly (Tile | undefined)[],
  bounds: Finding["bounds"] | undefined,
): void {
  canvas.width = Math.round(view.width * devicePixelRatio);
  canvas.height = Math.round(view.height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const box = (corner: Cell, rows: number, columns: number): [number, number, number, number] => [
    ...view.cornerOf(corner),
    columns * view.side,
    rows * view.side,
  ];

  pen.imageSmoothingEnabled = view.side < 1;
  for (const tile of tiles) {
    if (!tile) continue;
    const { corner, rows, columns, step } = tile.patch;
    pen.drawImage(tile.image, ...box(corner, rows * step, columns * step));
  }
  if (!bounds) return;
  for (const [colour, width] of [
    ["white", 4],
    ["black", 2],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.strokeRect(...box([bounds.top, bounds.left], bounds.rows, bounds.columns));
  }
}
