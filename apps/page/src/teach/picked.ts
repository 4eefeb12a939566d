/** A file that the user chose, or with no `file` a folder. An empty one may be all there is of a pupil. */
export interface Picked {
  readonly path: string;
  readonly file?: File;
}

export function pickedFrom(files: Iterable<File>): Picked[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function allIn(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ path, file }];
  }
  const inside = await entriesIn(entry as FileSystemDirectoryEntry);
  return [{ path }, ...(await Promise.all(inside.map(allIn))).flat()];
}

/** All that was dropped, with all that its folders hold. */
export async function droppedFrom({ items }: DataTransfer): Promise<Picked[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? allIn(entry) : pickedFrom(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

/** The name of the one folder that holds them all, and their paths within it. */
export function unwrapped(all: readonly Picked[]): { name: string; picked: readonly Picked[] } {
  const name = all[0]?.path.split("/")[0] ?? "";
  const inside = all.filter(({ path, file }) => file || path !== name);
  if (!inside.every(({ path }) => path.startsWith(`${name}/`))) {
    return { name: all.length === 1 ? name : `${name}, …`, picked: all };
  }
  return { name, picked: inside.map((one) => ({ ...one, path: one.path.slice(name.length + 1) })) };
}
