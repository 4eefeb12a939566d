import { computed, signal } from "@preact/signals";
import { driveCheck } from "../../checking/check";
import { Engine, type Service } from "../../engine/engine";
import type { Progress } from "../../engine/values";
import { wordsFor } from "../../failure";
import { withSandbox } from "../../python/python";
import { language } from "../../shell/preferences";
import { Turns } from "../../turns";
import { type Picked, unwrapped } from "../picked";
import {
  type ClassFiles,
  classResults,
  classSheet,
  keepFinding,
  markFurther,
  type Options,
  openClass,
  type Results,
  requireWork,
  type Sheet,
  type Wanted,
} from "./services";

export interface Marking {
  readonly name: string;
  readonly stage: "running" | "stopped" | "done" | "failed";
  readonly sheet?: Sheet;
  readonly progress?: Progress;
  readonly error?: unknown;
}

/** It holds the marks, which must outlive a Stop, so a call that has begun is left to end. */
class Marker extends Engine {
  override call<Request, Reply>(
    service: Service<Request, Reply>,
    request: Request,
  ): Promise<Reply> {
    return super.call(service, request);
  }
}

const marker = new Marker();
let files: ClassFiles | undefined;
let stopper = new AbortController();
const runs = new Turns();

/** It goes on while the teacher looks at other screens. */
export const marking = signal<Marking>();
export const options = signal<Options>({ attempt: "best", ownTasks: [] });

export const finishedSheet = computed(() => {
  const { stage, sheet } = marking.value ?? {};
  return stage === "done" || stage === "stopped" ? sheet : undefined;
});

/** Whatever goes wrong leaves this one program not checked, and never stops the rest. */
async function check(
  { task: name, source }: Wanted,
  { ownTasks }: Options,
  signal: AbortSignal,
): Promise<void> {
  const task = ownTasks.find((own) => own.name === name) ?? { name };
  try {
    await withSandbox((sandbox) => driveCheck(marker, sandbox, task, source, { signal }));
    await marker.call(keepFinding, {});
  } catch (error) {
    if (!signal.aborted) await marker.call(keepFinding, { obstacle: wordsFor(error) });
  }
}

function progressAt({ pupil, task, done, total }: Wanted): Progress {
  const text = {
    en: `Checking ${done + 1} of ${total}: ${pupil}, task ${task}`,
    ru: `Проверяется ${done + 1} из ${total}: ${pupil}, задача ${task}`,
  };
  return { text, done, total };
}

async function run(
  request: ClassFiles & Options,
  signal: AbortSignal,
  show: (change: Partial<Marking>) => void,
): Promise<void> {
  await marker.call(openClass, request);
  for (;;) {
    const wanted = await marker.call(markFurther, null);
    show({ sheet: await marker.call(classSheet, null) });
    if (!wanted) break;
    if (signal.aborted) return show({ stage: "stopped" });
    show({ progress: progressAt(wanted) });
    await check(wanted, request, signal);
  }
  // Last, so that the files that were left out are shown beside the error.
  await marker.call(requireWork, { name: request.name });
  show({ stage: "done" });
}

export function stopMarking(): void {
  stopper.abort();
}

/** Programs that have been checked once are not checked again. */
export function markAgain(): void {
  if (!files) return;
  stopMarking();
  const own = new AbortController();
  stopper = own;
  const request = { ...files, ...options.value };
  let state: Marking = { name: files.name, stage: "running" };
  const show = (change: Partial<Marking>): void => {
    state = { ...state, ...change };
    if (stopper === own) marking.value = state;
  };
  show({});
  runs
    .take(() => run(request, own.signal, show))
    .catch((error) => show({ stage: "failed", error }));
}

export function markClass(picked: readonly Picked[]): void {
  const [first] = picked;
  if (!first) return;
  const isArchive = picked.length === 1 && /^[^/]*\.zip$/i.test(first.path);
  files = { ...unwrapped(picked), isArchive };
  markAgain();
}

export function changeOptions(change: Partial<Options>): void {
  options.value = { ...options.value, ...change };
  markAgain();
}

/** The files that `gridlore mark` writes, in the user's language. */
export function results(): Promise<Results> {
  return marker.call(classResults, { language: language.value });
}
