import { service } from "../../engine/engine";
import type { Board, Cell, Language, Message, Size } from "../../engine/values";
import type { Reading } from "../files";
import type { BoardExtension } from "../services";
import type { Patch } from "./camera";

export interface RegionRules {
  readonly isInverted: boolean;
  readonly joinsCorners: boolean;
}

export interface OpenMap extends Size {
  readonly headline: Message;
}

export interface Finding {
  /** 0 for a free cell. */
  readonly number: number;
  readonly bounds: (Size & { top: number; left: number }) | null;
  readonly text: Message;
}

export type MapSource = Board | (Reading & { name: string; contents: Uint8Array });

/** Null if a side is too long. The engine keeps the map, and the services below are about it. */
export const openRegions = service<RegionRules & { source: MapSource }, OpenMap | null>(
  "openRegions",
);

/** Four bytes for each pixel. */
export const paintRegions = service<Patch & { chosen: number }, Uint8Array<ArrayBuffer>>(
  "paintRegions",
);

export const findRegion = service<Cell, Finding>("findRegion");

export const writeMap = service<BoardExtension, Uint8Array<ArrayBuffer>>("writeMap");

/** As SVG. */
export const drawMap = service<Language, string>("drawMap");

/** A PGM file, from a seed. */
export const sampleMap = service<number, Uint8Array<ArrayBuffer>>("sampleMap");
