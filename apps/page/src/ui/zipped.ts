import { strToU8, zipSync } from "fflate";

export interface NamedFile {
  readonly path: string;
  readonly contents: string | Uint8Array<ArrayBuffer>;
}

export function zipped(files: readonly NamedFile[]): Uint8Array<ArrayBuffer> {
  const entries = files.map(({ path, contents }) => [
    path,
    typeof contents === "string" ? strToU8(contents) : contents,
  ]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
