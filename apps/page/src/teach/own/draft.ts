import * as v from "valibot";
import { engine, service } from "../../engine/engine";
import type { Language } from "../../engine/values";
import { Stored } from "../../storage/stored";
import type { Task, TaskFile } from "../../tasks/task";
import { download } from "../../ui/files";
import { zipped } from "../../ui/zipped";
import type { Picked } from "../picked";
import { longestName, unfitForName } from "./link";

const Text = v.object({ en: v.string(), ru: v.string() });

const Draft = v.object({
  name: v.string(),
  title: Text,
  statement: Text,
  solution: v.string(),
  board: v.picklist(["any", "lines", "rectangles", "ships"]),
  cells: v.number(),
  cellsOn: v.picklist(["any", "free", "filled"]),
  maxSize: v.number(),
  timeLimit: v.number(),
  memoryLimit: v.number(),
  tests: v.array(v.string()),
});

/** A task as its form has it. In a task of one language, `en` and `ru` are the same. */
export type Draft = v.InferOutput<typeof Draft>;

export const savedDraft = new Stored<Draft>({ name: "draft", version: 1, schema: Draft }, "task");

const starterDraft = service<{ language: Language }, Draft>("starterDraft");
const filesOfDraft = service<Draft, TaskFile[]>("filesOfDraft");
const draftsAmong = service<{ picked: readonly Picked[] }, [Draft, ...Draft[]]>("draftsAmong");

export function starterIn(language: Language): Promise<Draft> {
  return engine.call(starterDraft, { language });
}

/** Every task in these folders and archives. */
export function openDrafts(picked: readonly Picked[]): Promise<[Draft, ...Draft[]]> {
  return engine.call(draftsAmong, { picked });
}

export async function taskOf(draft: Draft): Promise<Required<Task>> {
  const name = draft.name.slice(0, longestName).replace(unfitForName, "_").trim() || "task";
  return { name, files: await engine.call(filesOfDraft, draft) };
}

export function downloadFolder({ name, files }: Required<Task>): void {
  download(`${name}.zip`, zipped(files.map((file) => ({ ...file, path: `${name}/${file.path}` }))));
}
