import { expect, test } from "vitest";
import { filmOf, momentAt } from "../../src/watch/film";
import type { Scene } from "../../src/watch/scene";
import { readTrace, type Step } from "../../src/watch/trace";

type Texts = Record<string, string>;

/** A scene as plain data, which the naive twin changes in place. */
interface Plain {
  calls: [label: string, variables: Texts][];
  globals: Texts;
  boards: Record<string, (readonly string[])[]>;
  groups: Record<string, Texts>;
  output: string;
}

function plain({ calls, globals, boards, groups, output }: Scene): Plain {
  const object = Object.fromEntries;
  return {
    calls: calls.map(({ label, variables }) => [label, object(variables)]),
    globals: object(globals),
    boards: object([...boards].map(([name, { rows }]) => [name, rows])),
    groups: object([...groups].map(([name, cells]) => [name, object(cells)])),
    output,
  };
}

function naiveScene(steps: readonly Step[]): Plain {
  const scene: Plain = { calls: [], globals: {}, boards: {}, groups: {}, output: "" };
  const assign = (texts: Texts, patch: Step["globals"]): Texts => {
    for (const [name, text] of patch) {
      if (text === null) delete texts[name];
      else texts[name] = text;
    }
    return texts;
  };
  for (const step of steps) {
    for (let count = 0; count < step.left; count++) scene.calls.pop();
    for (const label of step.entered) scene.calls.push([label, {}]);
    assign(scene.calls.at(-1)?.[1] ?? {}, step.locals);
    assign(scene.globals, step.globals);
    for (const [name, patch] of step.groups) {
      if (patch) scene.groups[name] = assign(scene.groups[name] ?? {}, patch);
      else delete scene.groups[name];
    }
    for (const [name, patch] of step.boards) {
      const rows = scene.boards[name] ?? [];
      for (const [at, row] of patch?.rows ?? []) rows[Math.min(at, rows.length)] = row ?? [];
      if (patch) scene.boards[name] = rows;
      else delete scene.boards[name];
    }
    scene.output += step.printed;
  }
  return scene;
}

function randomSteps(count: number): Step[] {
  let seed = 1;
  const below = (bound: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const orGone = <Value>(value: Value): Value | null => (below(8) ? value : null);
  const entry = (key: string) => [[key, orGone(String(below(9)))]];
  const steps = Array.from({ length: count }, () => {
    const rows = [0, 1, 2].slice(0, below(4)).map((at) => [at, [..."#.#".slice(below(3))]]);
    return {
      line: below(20),
      left: below(3),
      entered: ["f()", "g()"].slice(below(3)),
      globals: entry(`g${below(4)}`),
      locals: entry(`l${below(4)}`),
      boards: [[`b${below(2)}`, orGone({ names: [], sharedRows: [], isCropped: false, rows })]],
      groups: [[`s${below(2)}`, orGone(entry(`${below(3)},${below(3)}`))]],
      printed: "x".repeat(below(2)),
    };
  });
  return readTrace(JSON.stringify({ steps, cut: null, raisedAt: null }))?.steps ?? [];
}

test("any step is what a replay from the start makes it, in any order of asking", () => {
  const steps = randomSteps(200);
  const film = filmOf(steps);
  expect(steps).toHaveLength(200);
  for (const at of [...steps.keys()].toReversed()) {
    const { before, after } = momentAt(film, at);
    expect(plain(before)).toEqual(naiveScene(steps.slice(0, at)));
    expect(plain(after)).toEqual(naiveScene(steps.slice(0, at + 1)));
  }
});

test("only a trace of a bearable size is read", () => {
  const read = (...steps: unknown[]) =>
    readTrace(JSON.stringify({ steps, cut: null, raisedAt: null }));
  const withRows = (rows: unknown) => ({
    line: 1,
    boards: [["a", { names: [], sharedRows: [], isCropped: false, rows }]],
  });
  expect(read(withRows([[0, ["#"]]]))?.steps).toHaveLength(1);
  expect(read(withRows([[1e9, ["#"]]]))).toBeUndefined();
  expect(read(withRows([[0, Array(51).fill("#")]]))).toBeUndefined();
  expect(read({ line: "1" })).toBeUndefined();
  expect(read({ line: 1, groups: [["seen", [["anywhere", ""]]]] })).toBeUndefined();
  expect(read(...Array(10_001).fill({ line: 1 }))).toBeUndefined();
  expect(readTrace("")).toBeUndefined();
});
