import { computed } from "@preact/signals";
import * as v from "valibot";
import { Engine, engine, type Monitor } from "../../engine/engine";
import type { Board, Cell } from "../../engine/values";
import { Stored } from "../../storage/stored";
import { newSeed } from "../seed";
import { beginDuel, fire, randomFleet, returnFire, type SavedDuel, strategies } from "./services";

const Duel = v.object({
  ships: v.optional(
    v.object({ rows: v.number(), columns: v.number(), cells: v.array(v.number()) }),
  ),
  strategy: v.picklist(strategies),
  /** Left out while the fleet is being placed. */
  saved: v.optional(v.string()),
  isGivenUp: v.boolean(),
});
type Duel = v.InferOutput<typeof Duel>;

const opponent = new Engine();

export const storedDuel = new Stored({ name: "game", version: 1, schema: Duel }, "battleship");

export const duel = computed<Duel>(
  () => storedDuel.value.value ?? { strategy: "density", isGivenUp: false },
);

export const ownShips = computed<Board | undefined>(() => {
  const { ships } = duel.value;
  return ships && { ...ships, cells: Uint8Array.from(ships.cells) };
});

export function changeDuel(change: Partial<Duel>): void {
  storedDuel.save({ ...duel.value, ...change });
}

export function place(ships: Board): void {
  changeDuel({ ships: { ...ships, cells: [...ships.cells] } });
}

export async function placeAtRandom(): Promise<void> {
  place(await engine.call(randomFleet, { seed: newSeed() }));
}

export async function begin(ships: Board, monitor: Monitor): Promise<void> {
  const request = { ships, strategy: duel.value.strategy, seed: newSeed() };
  changeDuel({ saved: await opponent.call(beginDuel, request, monitor), isGivenUp: false });
}

/** A shot counts only if the game has not moved on meanwhile, as it may in another tab. */
function advance(from: SavedDuel, to: SavedDuel): void {
  if (duel.value.saved === from && !duel.value.isGivenUp) changeDuel({ saved: to });
}

export async function shoot(saved: SavedDuel, cell: Cell): Promise<void> {
  advance(saved, await engine.call(fire, { saved, cell }));
}

/** Long enough for the eye to follow the engine's shots one by one. */
function pause(): Promise<void> {
  const milliseconds = matchMedia("(prefers-reduced-motion)").matches ? 0 : 650;
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export async function letEngineShoot(saved: SavedDuel, monitor: Monitor): Promise<void> {
  const [next] = await Promise.all([opponent.call(returnFire, { saved }, monitor), pause()]);
  advance(saved, next);
}
