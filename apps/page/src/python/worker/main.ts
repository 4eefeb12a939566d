import type { Batch, Order, Reply } from "../protocol";
import { boot } from "./boot";
import { Interpreter } from "./interpreter";

/** Then the page hears how things go, and the core may find that the other runs are not needed. */
const batchMilliseconds = 150;

function* runBatch(interpreter: Interpreter, { program, inputs, limits }: Batch): Iterable<Reply> {
  yield { kind: "began" };
  const due = performance.now() + batchMilliseconds;
  for (const input of inputs) {
    const outcome = interpreter.run(program, input, limits);
    const isLast = performance.now() > due;
    yield { kind: "ran", outcome, isLast };
    if (isLast) return;
  }
}

function serve(port: MessagePort): void {
  const reply = (message: Reply): void => port.postMessage(message);
  let interpreter: Interpreter;
  port.onmessage = async ({ data: order }: MessageEvent<Order>) => {
    try {
      if ("program" in order) {
        for (const message of runBatch(interpreter, order)) reply(message);
      } else {
        const { machine, snapshot } = await boot(order);
        interpreter = new Interpreter(machine);
        reply({ kind: "started", snapshot });
      }
    } catch (error) {
      reply({ kind: "failed", reason: String(error) });
    }
  };
}

self.onmessage = ({ ports }) => ports.forEach(serve);
