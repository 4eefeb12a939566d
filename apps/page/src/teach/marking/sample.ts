import rightA from "../../../../../tests/samples/right/A.py?raw";
import pascalA from "../../../../../tests/samples/wrong/A_array_of_ten.pas?raw";
import wrongA from "../../../../../tests/samples/wrong/A_index_wraps_round.py?raw";
import wrongL from "../../../../../tests/samples/wrong/L_counts_corners.py?raw";
import { say } from "../../words";
import type { Picked } from "../picked";

/** A class for a teacher who has no files at hand. It gives away only the easiest solution. */
export function sampleClass(): Picked[] {
  const files = [
    [1, "A.py", rightA],
    [1, "L.py", wrongL],
    [2, "A.py", wrongA],
    [3, "A.pas", pascalA],
    [3, "notes.txt", ""],
  ] as const;
  const folder = say("Sample class/Pupil", "Пример класса/Ученик");
  return files.map(([pupil, name, text]) => ({
    path: `${folder} ${pupil}/${name}`,
    file: new File([text], name),
  }));
}
