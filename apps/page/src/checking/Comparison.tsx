import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import type { Picture } from "../engine/values";
import { say } from "../words";
import type { ComparedBoards, ComparedLine } from "./findings";

const expectedHeading = (): string => say("Expected", "Ожидалось");
const actualHeading = (): string => say("The program printed", "Программа вывела");

/** The text in stretches, of which those with a mark under them stand out. */
function Marked({ text, marks }: { text: string; marks: string }): JSX.Element {
  const characters = [...text];
  const stretches = [...marks.padEnd(characters.length).matchAll(/\^+| +/g)];
  return (
    <code>
      {stretches.map(({ 0: stretch, index }) => {
        const piece = characters.slice(index, index + stretch.length).join("");
        return piece && stretch.startsWith("^") ? <mark key={index}>{piece}</mark> : piece;
      })}
    </code>
  );
}

export function LinesCompared({ lines }: { lines: readonly ComparedLine[] }): JSX.Element {
  return (
    <table class="compared">
      <thead>
        <tr>
          <th scope="col">{expectedHeading()}</th>
          <th scope="col">{actualHeading()}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ expected, actual, marks }, index) => (
          <tr key={index}>
            <td>
              <Marked text={expected} marks={marks} />
            </td>
            <td class={marks ? "differs" : undefined}>
              <Marked text={actual} marks={marks} />
              {marks && !actual && <i class="muted">{say("nothing", "ничего")}</i>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BoardsCompared({ boards }: { boards: ComparedBoards }): JSX.Element {
  const rings = boards.differences.map((cell) => ({ cell, kind: "solid" }) as const);
  const side = (heading: string, picture: Picture): JSX.Element => (
    <figure>
      <figcaption>{heading}</figcaption>
      <BoardView picture={picture} label={heading} rings={rings} largestCell={32} tallest={320} />
    </figure>
  );
  return (
    <div class="boards-compared">
      {side(expectedHeading(), boards.expected)}
      {side(actualHeading(), boards.actual)}
      {rings.length > 0 && (
        <p class="muted">
          {say(
            `Cells that differ are outlined: ${rings.length}.`,
            `Обведены клетки, которые различаются: ${rings.length}.`,
          )}
        </p>
      )}
    </div>
  );
}
