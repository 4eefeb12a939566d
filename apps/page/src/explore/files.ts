import { emptyBoard } from "../board/board";
import { type Engine, type Monitor, service } from "../engine/engine";
import type { Board, Size } from "../engine/values";
import { Failure } from "../failure";

const readPixels = service<Size & { pixels: Uint8Array; threshold?: number }, Board>("readPixels");

/** Few enough that taking them from a canvas does not hold up the page. */
const pixelsInStrip = 1 << 19;

export class TooBig extends Failure {
  static inCells({ name }: File, side: number): TooBig {
    return new TooBig({
      en: `${name} is too big: at most ${side}×${side} cells can be opened here.`,
      ru: `${name}: здесь можно открыть поле не больше ${side}×${side} клеток.`,
    });
  }

  static inBytes({ name }: File, megabytes: number): TooBig {
    return new TooBig({
      en: `${name} is too big: at most ${megabytes} MB can be opened here.`,
      ru: `${name}: здесь можно открыть файл не больше ${megabytes} МБ.`,
    });
  }
}

export async function bytesOf(file: File, mostMegabytes: number): Promise<Uint8Array> {
  if (file.size > mostMegabytes * 2 ** 20) throw TooBig.inBytes(file, mostMegabytes);
  return new Uint8Array(await file.arrayBuffer());
}

/** Whether it is for the browser to decode. The core reads all else. */
export function isImage({ type }: File): boolean {
  return /^image\/(png|jpeg|gif|webp|bmp|avif)$/.test(type);
}

/** A loaded image knows its size, but is not decoded until it is drawn. */
export function loadImage(contents: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = URL.createObjectURL(contents);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function decode(file: File, longestSide: number): Promise<ImageBitmap> {
  const refuse = (): never => {
    throw new Failure({
      en: `${file.name}: the browser cannot read this image. It may be damaged.`,
      ru: `${file.name}: браузер не может прочитать эту картинку. Возможно, она повреждена.`,
    });
  };
  const { width, height } = await loadImage(file).catch(refuse);
  if (Math.max(width, height) > longestSide) throw TooBig.inCells(file, longestSide);
  // The command also takes the samples as they are stored, whatever the colour profile.
  return createImageBitmap(file, { colorSpaceConversion: "none" }).catch(refuse);
}

export interface Reading {
  readonly longestSide: number;
  /** Darker pixels are filled. By default, those under half. */
  readonly threshold?: number;
}

/** The browser decodes the image, and the core says which of its pixels are filled. */
export async function readImage(
  engine: Engine,
  file: File,
  { longestSide, threshold }: Reading,
  monitor: Monitor = {},
): Promise<Board> {
  const bitmap = await decode(file, longestSide);
  try {
    const { width: columns, height } = bitmap;
    const board = emptyBoard({ rows: height, columns });
    const stripRows = Math.min(height, Math.ceil(pixelsInStrip / columns));
    const pen = new OffscreenCanvas(columns, stripRows).getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    pen.globalCompositeOperation = "copy";
    for (let top = 0; top < height; top += stripRows) {
      const text = { en: "Reading the image", ru: "Читаю картинку" };
      monitor.onProgress?.({ text, done: top, total: height });
      const rows = Math.min(stripRows, height - top);
      pen.drawImage(bitmap, 0, -top);
      const pixels = new Uint8Array(pen.getImageData(0, 0, columns, rows).data.buffer);
      const strip = await engine.call(readPixels, { rows, columns, pixels, threshold }, monitor);
      board.cells.set(strip.cells, top * columns);
    }
    return board;
  } finally {
    bitmap.close();
  }
}
