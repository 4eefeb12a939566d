import {
  type Engine,
  type Monitor,
  type Service,
  service,
  engine as sharedEngine,
  Unanswered,
} from "../engine/engine";
import { type Limits, type Outcome, Sandbox } from "../python/python";
import { Turns } from "../turns";
import type { Task } from "./task";

interface Solution {
  readonly source: string;
  readonly limits: Limits;
  readonly limitsForAnswers: Limits;
}

interface Supply {
  readonly task: Task;
  readonly isSecond: boolean;
  readonly runs: readonly { input: string | undefined; outcome: Outcome }[];
}

const solutionOf = service<{ task: Task }, Solution>("solutionOf");
/** Replies whether more runs are of any use. */
const supplyRuns = service<Supply, boolean>("supplyRuns");

const running = { en: "Running the task's own solution", ru: "Работает решение автора задачи" };

/** Kept between calls, since shrinking asks for hundreds of answers one by one. */
let kept: { readonly owner: string; readonly sandbox: Sandbox } | undefined;
const turns = new Turns();

/** No pupil's program ever runs there, nor another solution, nor another start of this one. */
function sandboxFor(source: string, isSecond: boolean): Sandbox {
  const owner = JSON.stringify([source, isSecond]);
  if (kept?.owner !== owner) {
    kept?.sandbox.close();
    kept = { owner, sandbox: new Sandbox() };
  }
  return kept.sandbox;
}

async function answer(
  engine: Engine,
  task: Task,
  { inputs, isSecond }: Unanswered,
  { signal, onProgress }: Monitor,
): Promise<void> {
  const solution = await engine.call(solutionOf, { task });
  const limits = isSecond ? solution.limits : solution.limitsForAnswers;
  const sandbox = sandboxFor(solution.source, isSecond);
  for (let done = 0; done < inputs.length; ) {
    if (inputs.length > 1) onProgress?.({ text: running, done, total: inputs.length });
    const outcomes = await sandbox.runSome(solution.source, inputs.slice(done), limits, signal);
    const runs = outcomes.map((outcome, index) => ({ input: inputs[done + index], outcome }));
    if (!(await engine.call(supplyRuns, { task, isSecond, runs }))) return;
    done += outcomes.length;
  }
}

/**
 * Calls a service that takes a task. If the core lacks answers from a teacher's solution, it runs
 * that, gives the core its outcomes, and repeats the call.
 */
export async function callAbout<Request extends { readonly task: Task }, Reply>(
  engine: Engine,
  service: Service<Request, Reply>,
  request: NoInfer<Request>,
  monitor: Monitor = {},
): Promise<Reply> {
  for (;;) {
    try {
      // Stopping a call would end the worker, and others are waiting for the shared one.
      return await engine.call(service, request, engine === sharedEngine ? {} : monitor);
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      await turns.take(() => answer(engine, request.task, error, monitor));
    }
  }
}
