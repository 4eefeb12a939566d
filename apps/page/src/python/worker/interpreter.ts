import type { Limits, Outcome, Program } from "../protocol";
import type { Machine } from "./pyodide";

export class Interpreter {
  constructor(_machine: Machine) {}
  run(_program: Program, _input: string, _limits: Limits): Outcome {
    throw new Error("Python cannot run yet");
  }
}
