import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type * as v from "valibot";
import { clamped } from "../board/board";
import type { Board } from "../engine/values";
import { Stored } from "../storage/stored";
import {
  type PackedSketch,
  packed,
  type Sketch,
  sketchSchema,
  sketchVersion,
  unpacked,
} from "./sketch";

const mostUndoSteps = 100;

/** Rows of `#` and `.`. */
export function sampleBoard(...rows: readonly string[]): Board {
  const cells = Uint8Array.from(rows.join(""), (symbol) => Number(symbol === "#"));
  return { rows: rows.length, columns: cells.length / rows.length, cells };
}

/** One tab's sketch, saved as it changes, with the steps that can be undone. */
export class Sketchbook<Options> {
  readonly tab: string;
  readonly schema: v.GenericSchema<unknown, PackedSketch<Options>>;
  readonly stored: Stored<PackedSketch<Options>>;
  readonly sketch: ReadonlySignal<Sketch<Options>>;
  readonly #past = signal<readonly Sketch<Options>[]>([]);

  constructor(
    tab: string,
    options: v.GenericSchema<unknown, Options>,
    sample: Sketch<NoInfer<Options>>,
  ) {
    this.tab = tab;
    this.schema = sketchSchema(options);
    this.stored = new Stored({ name: "sketch", version: sketchVersion, schema: this.schema }, tab);
    this.sketch = computed(() => {
      const saved = this.stored.value.value;
      return saved ? unpacked(saved) : sample;
    });
  }

  get canUndo(): boolean {
    return this.#past.value.length > 0;
  }

  /** Undo will come back to the sketch as it is now. */
  beginStep(): void {
    this.#past.value = [...this.#past.value, this.sketch.value].slice(-mostUndoSteps);
  }

  /** A change within the step in hand, such as one cell of a stroke. */
  amend(changes: Partial<Sketch<Options>>): void {
    const { board, marks, options } = { ...this.sketch.value, ...changes };
    const [first, second] = marks;
    this.stored.save(
      packed({ board, marks: [clamped(board, first), clamped(board, second)], options }),
    );
  }

  change(changes: Partial<Sketch<Options>>): void {
    this.beginStep();
    this.amend(changes);
  }

  choose(options: Partial<Options>): void {
    this.change({ options: { ...this.sketch.value.options, ...options } });
  }

  undo(): void {
    this.amend(this.#past.value.at(-1) ?? {});
    this.#past.value = this.#past.value.slice(0, -1);
  }
}
