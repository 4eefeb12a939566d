import { FileArchive, FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { OpenButton } from "../ui/files";
import { type Picked, pickedFrom } from "./picked";

interface Props {
  zipLabel: string;
  folderLabel: string;
  onPick: (picked: readonly Picked[]) => void;
}

/** A browser's dialog takes either a file or a folder, so each has a button. */
export function PickButtons({ zipLabel, folderLabel, onPick }: Props): JSX.Element {
  return (
    <>
      <OpenButton accept=".zip" onFile={(file) => onPick(pickedFrom([file]))}>
        <FileArchive />
        {zipLabel}
      </OpenButton>
      <label class="button">
        <FolderOpen />
        {folderLabel}
        <input
          type="file"
          {...{ webkitdirectory: true }}
          onChange={({ currentTarget: input }) => {
            onPick(pickedFrom(input.files ?? []));
            input.value = "";
          }}
        />
      </label>
    </>
  );
}
