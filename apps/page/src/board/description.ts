import { type Cell, type Picture, Role } from "../engine/values";
import { say, tell } from "../words";
import { offsetOf } from "./board";

/** A cell in words, for a screen reader. */
export function describeCell(picture: Picture, cell: Cell): string {
  const offset = offsetOf(picture, cell);
  const role = picture.roles[offset];
  const row = picture.rowNames?.[cell[0]] ?? cell[0] + 1;
  const column = picture.columnNames?.[cell[1]] ?? cell[1] + 1;
  const meaning = picture.legend?.find((line) => line.role === role)?.meaning;
  const plainly = role === Role.free ? say("free", "пусто") : say("filled", "занято");
  return [
    say(`Row ${row}, column ${column}`, `Строка ${row}, столбец ${column}`),
    meaning ? tell(meaning) : plainly,
    picture.texts?.[offset],
  ]
    .filter(Boolean)
    .join(": ");
}
