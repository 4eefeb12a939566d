import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { Engine, engine, type Monitor } from "../../engine/engine";
import type { Message } from "../../engine/values";
import { Stored } from "../../storage/stored";
import { Turns } from "../../turns";
import { newSeed } from "../seed";
import { type Route, type Solution, stepsLeft } from "./route";
import {
  buildPuzzleTables,
  type Push,
  type Puzzle,
  scramblePuzzle,
  slideTiles,
  solvePuzzle,
} from "./services";

export const sides = [3, 4] as const;

export interface Game extends Route {
  readonly puzzle: Puzzle;
}

const Tiles = v.array(v.number());
const Side = v.picklist(sides);
const schema = v.object({
  puzzle: v.object({ rows: Side, columns: Side, tiles: Tiles, isSolved: v.boolean() }),
  dealt: Tiles,
  moved: Tiles,
});

export const storedGame = new Stored<Game>({ name: "game", version: 1, schema }, "fifteen");
export const game = storedGame.value;

/** The last move in words, for a screen reader. */
export const lastMove = signal<Message>();
export const failure = signal<unknown>();

const solver = new Engine();
/** By the puzzle's side. They are kept here, since stopping a search ends the solver's worker. */
const tablesBySide = new Map<number, Uint8Array>();
const solution = signal<Solution>();

/** The shortest way from the position in hand, if it is known. */
export const steps = computed(
  () => game.value && solution.value && stepsLeft(solution.value, game.value),
);

const changes = new Turns();

/** Quick fingers ask for the next move before the last has come back, so changes stand in line. */
function inTurn(change: () => Promise<void>): void {
  changes.take(change).then(
    () => {
      failure.value = undefined;
    },
    (error) => {
      failure.value = error;
    },
  );
}

export function scramble(side: number): void {
  inTurn(async () => {
    const puzzle = await engine.call(scramblePuzzle, {
      rows: side,
      columns: side,
      seed: newSeed(),
    });
    storedGame.save({ puzzle, dealt: puzzle.tiles, moved: [] });
  });
}

async function afterPush(before: Game, push: Push): Promise<Game> {
  const { puzzle, moves } = await engine.call(slideTiles, { ...push, puzzle: before.puzzle });
  lastMove.value = moves.at(-1)?.words;
  return { ...before, puzzle, moved: [...before.moved, ...moves.map((move) => move.tile)] };
}

export function slide(push: Push): void {
  inTurn(async () => {
    if (game.value?.puzzle.isSolved === false) storedGame.save(await afterPush(game.value, push));
  });
}

export function undo(): void {
  inTurn(async () => {
    const before = game.value;
    const tile = before?.moved.at(-1);
    if (!before || !tile) return;
    storedGame.save({ ...(await afterPush(before, { tile })), moved: before.moved.slice(0, -1) });
  });
}

export function takeStep(): void {
  inTurn(async () => {
    const tile = steps.value?.[0]?.tile;
    if (game.value && tile) storedGame.save(await afterPush(game.value, { tile }));
  });
}

/** Ends once `steps` are known. The player may go on sliding tiles meanwhile. */
export async function findSolution(monitor: Monitor): Promise<void> {
  while (game.value && !steps.value) {
    const from = game.value;
    const { puzzle } = from;
    const tables = tablesBySide.get(puzzle.rows);
    if (tables) {
      solution.value = { from, steps: await solver.call(solvePuzzle, { puzzle, tables }, monitor) };
    } else {
      tablesBySide.set(puzzle.rows, await solver.call(buildPuzzleTables, puzzle, monitor));
    }
  }
}
