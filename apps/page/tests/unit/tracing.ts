import { loadPyodide } from "pyodide";
import { readTrace, type Trace } from "../../src/watch/trace";
import { tracer } from "../../src/watch/tracer";

/** The least that the tracer needs of a sandbox. The browser's tests use the real one. */
const harness = `
import linecache, os, sys, traceback

def run(source, text, is_traced):
    for name, contents in ("input.txt", text), ("output.txt", ""), ("stdout", ""):
        with open(name, "w") as file:
            file.write(contents)
    sys.stdin, sys.stdout = open("input.txt"), open("stdout", "w")
    os.dup2(sys.stdout.fileno(), 1)
    error = ""
    try:
        linecache.cache["solution.py"] = 0, None, source.splitlines(True), "solution.py"
        code = compile(source, "solution.py", "exec")
        exec(start(code, sys.exit) if is_traced else code, {"__name__": "__main__"})
    except BaseException as raised:
        places = [(at.lineno, at.colno) for at in traceback.extract_tb(raised.__traceback__)[1:]]
        error = f"{raised!r} at {places}"
    record = finish() if is_traced else ""
    sys.stdout.flush()
    return [open("stdout").read() + open("output.txt").read(), error, record]
run
`;

const python = await loadPyodide();
python.runPython(tracer);
const run = python.runPython(harness);

export interface Run {
  readonly output: string;
  readonly error: string;
}

export function runPlainly(source: string, input = ""): Run {
  const [output, error] = run(source, input, false).toJs();
  return { output, error };
}

export function runTraced(source: string, input = ""): Run & Trace {
  const [output, error, record] = run(source, input, true).toJs();
  const trace = readTrace(record);
  if (!trace) throw new Error(`Not a trace: ${record.slice(0, 300)}`);
  return { output, error, ...trace };
}
