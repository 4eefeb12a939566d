import { signal } from "@preact/signals";
import glueUrl from "pyodide/pyodide.asm.mjs?url";
import wasmUrl from "pyodide/pyodide.asm.wasm?url";
import libraryUrl from "pyodide/python_stdlib.zip?url";
import type { Progress } from "../engine/values";
import { Failure } from "../failure";
import { Enclosure } from "./enclosure";
import type { Runtime } from "./protocol";

export type PythonLoading =
  | { readonly state: "idle" | "ready" | "failed" }
  | { readonly state: "loading"; readonly progress: Progress };

export const pythonLoading = signal<PythonLoading>({ state: "idle" });

/** About what the three files hold. A host that compresses them does not say. */
const runtimeBytes = 13_400_000;

/** A worker that the browser refuses or ends says nothing. */
const mostStartSeconds = 180;

interface Started {
  readonly interpreter: Enclosure;
  /** With a snapshot, from which the next one starts in a fraction of the time. */
  readonly runtime: Runtime;
}

/** Started ahead of need. It has run no program. */
let spare: Promise<Started> | undefined;

function showProgress(en: string, ru: string, done = 0, total = 0): void {
  pythonLoading.value = { state: "loading", progress: { text: { en, ru }, done, total } };
}

async function download(): Promise<Runtime> {
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    showProgress("Loading Python…", "Загружается Python…", received, runtimeBytes);
  };
  const get = async (url: string, type: string): Promise<Blob> => {
    const { ok, status, body } = await fetch(url);
    if (!ok || !body) throw new Error(`HTTP ${status}`);
    const chunks: BlobPart[] = [];
    const write = (chunk: Uint8Array<ArrayBuffer>): void => {
      chunks.push(chunk);
      count(chunk.length);
    };
    await body.pipeTo(new WritableStream({ write }));
    return new Blob(chunks, { type });
  };
  count(0);
  const [glue, wasm, library] = await Promise.all([
    get(glueUrl, "text/javascript"),
    get(wasmUrl, "application/wasm"),
    get(libraryUrl, "application/zip"),
  ]);
  return { glue, wasm, library };
}

async function start(runtime: Runtime): Promise<Started> {
  const interpreter = new Enclosure();
  try {
    interpreter.send(runtime);
    const reply = await interpreter.receive(undefined, mostStartSeconds);
    if (reply?.kind !== "started") throw new Error("the interpreter did not start");
    return { interpreter, runtime: { snapshot: reply.snapshot, ...runtime } };
  } catch (error) {
    interpreter.close();
    throw error;
  }
}

async function startFirst(): Promise<Started> {
  const runtime = await download();
  showProgress("Starting Python…", "Запускается Python…");
  const started = await start(runtime);
  pythonLoading.value = { state: "ready" };
  return started;
}

/** After a failure, whoever next needs Python tries again from the beginning. */
function keep(starting: Promise<Started>): Promise<Started> {
  spare = starting.catch((cause) => {
    const error = new Failure({
      en: `Python could not be loaded. Check the connection, and try again. (${cause})`,
      ru: `Не удалось загрузить Python. Проверьте связь и попробуйте ещё раз. (${cause})`,
    });
    spare = undefined;
    pythonLoading.value = { state: "failed" };
    throw error;
  });
  // Nobody may be waiting.
  spare.catch(() => {});
  return spare;
}

/** Starts to load Python in the background, unless that is in hand or done. */
export function preparePython(): void {
  if (!spare) keep(startFirst());
}

function unlessAborted<Result>(work: Promise<Result>, stop?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    stop?.throwIfAborted();
    stop?.addEventListener("abort", () => reject(stop.reason));
    work.then(resolve, reject);
  });
}

/** An interpreter that nobody has used. The caller closes it. */
export async function takeInterpreter(stop?: AbortSignal): Promise<Enclosure> {
  for (;;) {
    const awaited = spare ?? keep(startFirst());
    const { interpreter, runtime } = await unlessAborted(awaited, stop);
    // Otherwise another caller took it first.
    if (spare === awaited) {
      keep(start(runtime));
      return interpreter;
    }
  }
}
