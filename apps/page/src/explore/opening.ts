import { engine } from "../engine/engine";
import { bytesOf, isImage, readImage, TooBig } from "./files";
import { type Drawing, readDrawing } from "./services";
import { longestDrawnSide } from "./sketch";

const mostMegabytes = 2;

/** A board that is small enough to draw on, from a file of any format. */
export async function openDrawing(file: File): Promise<Drawing> {
  if (isImage(file)) {
    return { board: await readImage(engine, file, { longestSide: longestDrawnSide }), marks: [] };
  }
  const contents = await bytesOf(file, mostMegabytes);
  const drawing = await engine.call(readDrawing, { name: file.name, contents });
  const { rows, columns } = drawing.board;
  if (Math.max(rows, columns) > longestDrawnSide) throw TooBig.inCells(file, longestDrawnSide);
  return drawing;
}
