import * as v from "valibot";

/** What tracer/ writes. The program shares its interpreter, so every size is checked here too. */

export const longestSide = 50;
const mostSteps = 10_000;

const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const text = v.pipe(v.string(), v.maxLength(4000));
const place = count(longestSide - 1);
const indices = list(v.pipe(v.number(), v.integer()), 2);

/** The entries of a map that have changed. Null is for one that is gone. */
export type Patch<Key, Value> = readonly (readonly [Key, Value | null])[];
const patch = <Key extends v.GenericSchema, Value extends v.GenericSchema>(
  key: Key,
  value: Value,
  most: number,
) => v.optional(list(v.tuple([key, v.nullable(value)]), most), []);

const boardPatch = v.object({
  names: list(text, 200),
  sharedRows: list(place, longestSide),
  isCropped: v.boolean(),
  rows: patch(place, list(text, longestSide), longestSide),
});

const groupPatch = patch(
  v.pipe(v.string(), v.regex(/^-?\d{1,9},-?\d{1,9}$/)),
  text,
  2 * longestSide ** 2,
);

const look = v.object({
  /** Null for a cell that is sought in a group. */
  board: v.nullable(text),
  /** A row, or a row and a column. */
  asked: indices,
  /** It differs from `asked` if an index wraps round, and is null if one is off the board. */
  reached: v.nullable(indices),
});

/** A line, or as much of it as ran before a call, and what that changed. */
const step = v.object({
  line: count(1_000_000),
  /** How many calls have ended, and which have begun. */
  left: v.optional(count(1000), 0),
  entered: v.optional(list(text, 1000), []),
  globals: patch(text, text, 200),
  /** Those of the innermost call. */
  locals: patch(text, text, 200),
  boards: patch(text, boardPatch, 16),
  groups: patch(text, groupPatch, 16),
  looks: v.optional(list(look, 100), []),
  printed: v.optional(v.string(), ""),
  returned: v.optional(text),
});

const trace = v.object({
  steps: list(step, mostSteps),
  /** Why the steps end before the program does. */
  cut: v.nullable(v.picklist(["steps", "size", "depth"])),
  /** The step of the latest exception. If that ended the program, what follows is only tidying. */
  raisedAt: v.nullable(count(mostSteps)),
});

export type BoardPatch = v.InferOutput<typeof boardPatch>;
export type Look = v.InferOutput<typeof look>;
export type Step = v.InferOutput<typeof step>;
export type Trace = v.InferOutput<typeof trace>;

const json = v.pipe(v.string(), v.maxLength(8 << 20), v.parseJson(), trace);

/** Undefined for anything but a trace. */
export function readTrace(written: unknown): Trace | undefined {
  const { success, output } = v.safeParse(json, written);
  return success ? output : undefined;
}
