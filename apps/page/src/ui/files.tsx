import type { ComponentChildren, JSX } from "preact";

export function download(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents]));
  link.click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface Props {
  accept?: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function OpenButton({ accept, onFile, children }: Props): JSX.Element {
  return (
    <label class="button">
      {children}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          input.value = ""; // So that the same file can be opened again.
        }}
      />
    </label>
  );
}
