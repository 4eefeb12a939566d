import { service } from "../../engine/engine";
import type { Board, Cell, Explanation, Language, Message, Picture } from "../../engine/values";
import type { Ship } from "../Roll";

export const strategies = ["hunt", "density", "exact"] as const;
export type Strategy = (typeof strategies)[number];

/** A whole game, as text that only the core reads. */
export type SavedDuel = string;

export interface FleetReview {
  readonly explanation: Explanation;
  readonly isWrong: boolean;
  readonly isReady: boolean;
  readonly ships: readonly Ship[];
}

export interface Side {
  readonly picture: Picture;
  /** What the other side knows of it, as the adviser reads it. */
  readonly chart: string;
  readonly lastShot: Cell | null;
  readonly ships: readonly Ship[];
  readonly isBeaten: boolean;
}

export interface Turn {
  readonly isPlayers: boolean;
  readonly isHit: boolean;
  readonly news: Message;
}

export interface Scene {
  readonly saved: SavedDuel;
  readonly player: Side;
  readonly engine: Side;
  readonly turns: readonly Turn[];
  readonly isEnginesTurn: boolean;
  /** Null while the game goes on. */
  readonly result: Message | null;
}

export const randomFleet = service<{ seed: number }, Board>("randomFleet");

export const reviewFleet = service<{ ships: Board; language: Language }, FleetReview>(
  "reviewFleet",
);

export const beginDuel = service<{ ships: Board; strategy: Strategy; seed: number }, SavedDuel>(
  "beginDuel",
);

export const fire = service<{ saved: SavedDuel; cell: Cell }, SavedDuel>("fire");

/** One shot of the engine's. It also takes its next aim, which may be long. */
export const returnFire = service<{ saved: SavedDuel }, SavedDuel>("returnFire");

export const showDuel = service<
  { saved: SavedDuel; isGivenUp: boolean; language: Language },
  Scene
>("showDuel");
