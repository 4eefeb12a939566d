import type { JSX } from "preact";
import { numbered } from "../board/board";
import { say } from "../words";
import "./roll.css";

export interface Ship {
  readonly length: number;
  /** Sunk; or, while a fleet is drawn, placed. */
  readonly isMarked: boolean;
}

/** A fleet in miniature, with the sunk ships struck off. */
export function Roll({ label, ships }: { label: string; ships: readonly Ship[] }): JSX.Element {
  const left = ships.filter((ship) => !ship.isMarked).map((ship) => ship.length);
  const name = `${label}: ${left.join(", ") || say("none", "нет")}`;
  return (
    <div class="roll" role="img" aria-label={name} title={name}>
      {ships.map(({ length, isMarked }, place) => (
        <span key={place} class={isMarked ? "marked" : undefined}>
          {numbered(length, 1).map((deck) => (
            <i key={deck} />
          ))}
        </span>
      ))}
    </div>
  );
}
