import { signal } from "@preact/signals";
import { engine } from "../engine/engine";
import type { Message } from "../engine/values";
import { type Worksheet, type WorksheetEntry, worksheet } from "../tasks/services";
import type { Task } from "../tasks/task";
import type { Settled } from "../ui/work";
import { tell } from "../words";

/** It is asked for once, so that Back finds the list there, and scrolls to where it was left. */
export const sheet = signal<Settled<Worksheet>>({});

engine.call(worksheet, null).then(
  (result) => {
    sheet.value = { result };
  },
  (error) => {
    sheet.value = { error };
  },
);

/** In the order in which they are laid out. */
export function entriesOf({ shapes, labs }: Worksheet): WorksheetEntry[] {
  return [...shapes.flatMap((shape) => shape.questions), ...labs];
}

/** The exercises before and after one. A teacher's task has none. */
export function neighboursOf(task: Task): { previous?: WorksheetEntry; next?: WorksheetEntry } {
  const entries = sheet.value.result && !task.files ? entriesOf(sheet.value.result) : [];
  const at = entries.findIndex(({ name }) => name === task.name);
  return { previous: entries[at - 1], next: entries[at + 1] };
}

/** A task is known by its letter, if it has one. */
export function headingOf(name: string, title: Message): string {
  return name.length === 1 ? `${name}. ${tell(title)}` : tell(title);
}
