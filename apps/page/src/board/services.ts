import { service } from "../engine/engine";
import type { Board } from "../engine/values";

/** Reads any form of board that the command does, but PNG. `name` is for its errors. */
export const readBoard = service<{ name: string; contents: string | Uint8Array }, Board>(
  "readBoard",
);
