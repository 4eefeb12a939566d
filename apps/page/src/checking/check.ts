import { Engine, type Monitor, service } from "../engine/engine";
import type { Progress } from "../engine/values";
import { type Limits, type Outcome, Sandbox, type Source } from "../python/python";
import { callAbout } from "../tasks/call";
import type { Task } from "../tasks/task";
import { Turns } from "../turns";
import type { Report, Trial } from "./findings";

export type { Report, Trial, Verdict } from "./findings";

/** The runs that a check waits for, the most urgent first. None once it is over. */
interface Step {
  readonly inputs: readonly string[];
  readonly progress: Progress;
}

interface TrialRequest {
  readonly task: Task;
  readonly source: Source;
  readonly input: string;
  readonly outcome: Outcome;
}

/** The task's limits, with the time that Python in a browser is given. */
export const limitsOf = service<{ task: Task }, Limits>("limitsOf");
const beginCheck = service<{ task: Task; source: Source }, Step>("beginCheck");
const continueCheck = service<{ task: Task; outcomes: readonly Outcome[] }, Step>("continueCheck");
const reportCheck = service<{ task: Task }, Report>("reportCheck");
const readInput = service<{ task: Task; input: string }, string>("readTrialInput");
const judgeTrial = service<TrialRequest, Trial>("judgeTrial");

/**
 * Checks a program to the end, and leaves its report in the engine, for last_report() in
 * engine/checks.hpp. An engine holds one check at a time, and keeps each task's suite.
 */
export async function driveCheck(
  engine: Engine,
  sandbox: Sandbox,
  task: Task,
  source: Source,
  monitor: Monitor = {},
): Promise<void> {
  const limits = await callAbout(engine, limitsOf, { task }, monitor);
  let step = await callAbout(engine, beginCheck, { task, source }, monitor);
  while (step.inputs.length > 0) {
    monitor.onProgress?.(step.progress);
    const outcomes = await sandbox.runSome(source, step.inputs, limits, monitor.signal);
    step = await callAbout(engine, continueCheck, { task, outcomes }, monitor);
  }
}

const judge = new Engine();
/** That of the pupil at the keyboard. Python runs faster once the browser has seen it at work. */
const ownSandbox = new Sandbox();
const turns = new Turns();

export function checkProgram(task: Task, source: Source, monitor: Monitor = {}): Promise<Report> {
  return turns.take(async () => {
    await driveCheck(judge, ownSandbox, task, source, monitor);
    return callAbout(judge, reportCheck, { task }, monitor);
  });
}

/** `text` is an input in any form that the task reads. One that it cannot read is a Failure. */
export function runOnce(
  task: Task,
  source: Source,
  text: string,
  monitor: Monitor = {},
): Promise<Trial> {
  return turns.take(async () => {
    const limits = await callAbout(judge, limitsOf, { task }, monitor);
    const input = await callAbout(judge, readInput, { task, input: text }, monitor);
    const [outcome] = (await ownSandbox.run(source, [input], limits, monitor.signal)) as [Outcome];
    return callAbout(judge, judgeTrial, { task, source, input, outcome }, monitor);
  });
}
