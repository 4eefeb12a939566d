import type { PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import mainModule from "../../../../../src/programs/main_module.py?raw";
import type { Runtime } from "../protocol";
import harness from "./harness.py?raw";

export interface Stream {
  readonly fd: number;
}

/** Emscripten's files, which live in JavaScript, outside the interpreter's memory. */
export interface Files {
  readonly streams: readonly (Stream | null)[];
  open(path: string, mode: "r" | "w"): Stream;
  close(stream: Stream): void;
  write(stream: Stream, bytes: Int8Array, offset: number, length: number, at?: number): number;
  readFile(path: string): Uint8Array;
  writeFile(path: string, contents: Uint8Array): void;
  readdir(path: string): string[];
  lstat(path: string): { readonly mode: number };
  isFile(mode: number): boolean;
  mkdir(path: string): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  chdir(path: string): void;
  mount(type: unknown, options: object, path: string): void;
  unmount(path: string): void;
  readonly filesystems: { readonly MEMFS: unknown };
}

/** CPython as Emscripten built it, under Pyodide's own interface. */
export interface Machine {
  readonly FS: Files;
  readonly memory: WebAssembly.Memory;
  readonly ___stack_pointer: WebAssembly.Global;
  /** Python reads its first item every few dozen steps, and takes it for a signal. */
  Py_EmscriptenSignalBuffer: object;
  _emscripten_stack_get_end(): number;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
}

const importFrom = <Module>(script: Blob): Promise<Module> =>
  import(/* @vite-ignore */ URL.createObjectURL(script));

function installHarness(pyodide: PyodideAPI): void {
  pyodide.FS.writeFile("main_module.py", mainModule);
  pyodide.FS.writeFile("harness.py", harness);
  pyodide.runPython("import harness");
}

/** Starts Python from the snapshot, or else from nothing, which takes seconds, and makes one. */
export async function boot(runtime: Runtime): Promise<{ machine: Machine; snapshot: Blob }> {
  // Pyodide asks for its two files by address, and there is no network here.
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? runtime.wasm : runtime.library);
  const { loadPyodide } = await importFrom<typeof import("pyodide")>(runtime.loader);
  const glue = await importFrom<{ default: never }>(runtime.glue);
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    _makeSnapshot: !runtime.snapshot,
    _loadSnapshot: runtime.snapshot?.arrayBuffer(),
  });
  if (!runtime.snapshot) installHarness(pyodide);
  const snapshot = runtime.snapshot ?? new Blob([pyodide.makeMemorySnapshot() as BlobPart]);
  pyodide.setInterruptBuffer(new Int32Array(1));
  return { machine: (pyodide as unknown as { _module: Machine })._module, snapshot };
}
