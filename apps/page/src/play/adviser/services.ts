import { Engine, service } from "../../engine/engine";
import type { Cell, Explanation, Language, Message, Size } from "../../engine/values";
import type { Ship } from "../Roll";

/** Counts the odds, which on an open board takes a while. */
export const counter = new Engine();

/** Both are in the command's notation. One that is left out is that of the usual game, unplayed. */
export interface Paper {
  readonly chart?: string;
  readonly fleet?: string;
}

export interface Advice extends Required<Paper> {
  readonly explanation: Explanation;
  /** Null once every ship is sunk, or if nothing fits. */
  readonly best: Cell | null;
  readonly ships: readonly Ship[];
}

export type Report = "miss" | "hit" | "sunk";

export type Recorded =
  { readonly chart: string; readonly news: Message } | { readonly contradiction: Explanation };

export const advise = service<Paper & { language: Language }, Advice>("advise");

export const recordShot = service<
  Paper & { cell: Cell; report: Report; language: Language },
  Recorded
>("recordShot");

export const readChart = service<{ name: string; contents: Uint8Array }, string>("readChart");

export const untouchedChart = service<Size, string>("untouchedChart");
