import type { JSX } from "preact";
import { type Explanation, type Picture, Role } from "../engine/values";
import { say, tell } from "../words";
import { BoardView, type BoardViewProps } from "./BoardView";

const samples = Object.values(Role).map(
  (role): Picture => ({ rows: 1, columns: 1, roles: Uint8Array.of(role) }),
);

export function Legend({ picture }: { picture: Picture }): JSX.Element | null {
  const { legend = [], block = 1 } = picture;
  if (legend.length === 0 && block === 1) return null;
  return (
    <ul class="legend">
      {legend.map(({ role, meaning }) => (
        <li key={meaning.en}>
          {role !== null && (
            <span aria-hidden="true">
              <BoardView picture={samples[role] as Picture} label="" />
            </span>
          )}
          {tell(meaning)}
        </li>
      ))}
      {block > 1 && (
        <li>{say(`Each dot is ${block}×${block} cells.`, `В точке ${block}×${block} клеток.`)}</li>
      )}
    </ul>
  );
}

interface Props extends Omit<BoardViewProps, "picture" | "label"> {
  explanation: Explanation;
}

/** An answer, with the picture and the sentences that say why. */
export function Explained({ explanation: { picture, reasons }, ...view }: Props): JSX.Element {
  const answer = picture.title ? tell(picture.title) : "";
  return (
    <figure class="explained">
      <BoardView picture={picture} label={answer || say("A board", "Поле")} {...view} />
      <figcaption>
        <Legend picture={picture} />
        {answer && <strong>{answer}</strong>}
        {reasons.map((reason) => (
          <p key={reason.en}>{tell(reason)}</p>
        ))}
      </figcaption>
    </figure>
  );
}
