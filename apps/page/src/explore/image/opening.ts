import type { Engine, Monitor } from "../../engine/engine";
import { bytesOf, isImage, readImage, TooBig } from "../files";
import { type OpenMap, openRegions, type RegionRules, sampleMap } from "./services";

export const longestSide = 8192;
export const mostMegabytes = 128;

/** The user's file, or the seed of a sample. */
export type Subject = File | number;

export interface Settings extends RegionRules {
  /** Darker pixels are filled. By default, those under half. */
  readonly threshold?: number;
}

/** Begins from the file each time, since an engine that was stopped has forgotten all. */
export async function openMap(
  engine: Engine,
  subject: Subject,
  { threshold, ...rules }: Settings,
  monitor: Monitor,
): Promise<OpenMap> {
  const file =
    subject instanceof File
      ? subject
      : new File([await engine.call(sampleMap, subject, monitor)], "islands.pgm");
  const reading = { longestSide, threshold };
  const source = isImage(file)
    ? await readImage(engine, file, reading, monitor)
    : { name: file.name, contents: await bytesOf(file, mostMegabytes), ...reading };
  const map = await engine.call(openRegions, { source, ...rules }, monitor);
  if (!map) throw TooBig.inCells(file, longestSide);
  return map;
}
