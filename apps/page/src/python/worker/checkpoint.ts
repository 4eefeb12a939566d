import type { Machine } from "./pyodide";

/** An interpreter's memory at a moment of rest, to which it can go back from anywhere. */
export class Checkpoint {
  readonly #machine: Machine;
  readonly #stackPointer: number;
  readonly #belowStack: Uint8Array;
  readonly #aboveStack: Uint8Array;

  constructor(machine: Machine) {
    const memory = new Uint8Array(machine.memory.buffer);
    this.#machine = machine;
    this.#stackPointer = machine.___stack_pointer.value;
    this.#belowStack = memory.slice(0, machine._emscripten_stack_get_end());
    this.#aboveStack = memory.slice(this.#stackPointer, machine._sbrk(0));
  }

  /** Where the heap ended. */
  get bytes(): number {
    return this.#stackPointer + this.#aboveStack.length;
  }

  restore(): void {
    const memory = new Uint8Array(this.#machine.memory.buffer);
    memory.set(this.#belowStack);
    memory.set(this.#aboveStack, this.#stackPointer);
    this.#machine.___stack_pointer.value = this.#stackPointer;
  }
}
