import { computed } from "@preact/signals";
import * as v from "valibot";
import { engine, type Monitor } from "../../engine/engine";
import type { Cell, Size } from "../../engine/values";
import { language } from "../../shell/preferences";
import { Stored } from "../../storage/stored";
import {
  counter,
  type Paper,
  type Recorded,
  type Report,
  readChart,
  recordShot,
  untouchedChart,
} from "./services";

const Notes = v.object({
  chart: v.optional(v.string()),
  fleet: v.optional(v.string()),
  /** The chart before each shot that can be taken back. */
  earlier: v.array(v.string()),
});

export const storedNotes = new Stored({ name: "game", version: 1, schema: Notes }, "adviser");

export const notes = computed<v.InferOutput<typeof Notes>>(
  () => storedNotes.value.value ?? { earlier: [] },
);

export async function record(
  { chart, fleet }: Required<Paper>,
  shot: { cell: Cell; report: Report },
  monitor: Monitor,
): Promise<Recorded> {
  const request = { chart, fleet, ...shot, language: language.value };
  const { earlier } = notes.value;
  const recorded = await counter.call(recordShot, request, monitor);
  if ("chart" in recorded) {
    storedNotes.save({ chart: recorded.chart, fleet, earlier: [...earlier, chart] });
  }
  return recorded;
}

export function undo(): void {
  const { fleet, earlier } = notes.value;
  storedNotes.save({ chart: earlier.at(-1), fleet, earlier: earlier.slice(0, -1) });
}

/** An empty text is the usual fleet. */
export function setFleet(lengths: string): void {
  storedNotes.save({ ...notes.value, fleet: lengths.trim() || undefined });
}

function startFrom(chart: string): void {
  storedNotes.save({ chart, fleet: notes.value.fleet, earlier: [] });
}

export async function startAnew({ rows, columns }: Size): Promise<void> {
  startFrom(await engine.call(untouchedChart, { rows, columns }));
}

export async function open(file: File): Promise<void> {
  const contents = new Uint8Array(await file.arrayBuffer());
  startFrom(await engine.call(readChart, { name: file.name, contents }));
}
