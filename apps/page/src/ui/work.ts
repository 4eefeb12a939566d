import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Monitor } from "../engine/engine";
import type { Progress } from "../engine/values";

export interface Settled<Result> {
  readonly result?: Result;
  readonly error?: unknown;
}

/**
 * The answer to a quick question, asked again whenever `inputs` change. The last answer stays until
 * the next comes, and questions that were overtaken while one was being answered are never asked.
 * The signal tells that the component has gone.
 */
export function useAnswer<Result>(
  ask: (signal: AbortSignal) => Promise<Result>,
  inputs: readonly unknown[],
): Settled<Result> {
  const [settled, setSettled] = useState<Settled<Result>>({});
  const [presence] = useState(() => new AbortController());
  useEffect(() => () => presence.abort(), [presence]);
  const lastQuestion = useRef(Promise.resolve());
  // A plain effect would wait for the next frame before it asked.
  useLayoutEffect(() => {
    let isOvertaken = false;
    lastQuestion.current = lastQuestion.current.then(async () => {
      if (isOvertaken) return;
      try {
        setSettled({ result: await ask(presence.signal) });
      } catch (error) {
        setSettled({ error });
      }
    });
    return () => {
      isOvertaken = true;
    };
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists them.
  }, inputs);
  return settled;
}

interface JobState<Result> extends Settled<Result> {
  readonly isRunning?: boolean;
  readonly progress?: Progress;
}

export interface Job<Result> extends JobState<Result> {
  /** Stops the work before it, if that is still running. */
  start(work: (monitor: Required<Monitor>) => Promise<Result>): void;
  /** Also forgets the last result. */
  stop(): void;
}

/** Long work that the user starts, follows and may stop. It also stops with its component. */
export function useJob<Result>(): Job<Result> {
  const [state, setState] = useState<JobState<Result>>({});
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  return {
    ...state,
    start(work) {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      const show = (next: JobState<Result>): void => {
        if (!signal.aborted) setState(next);
      };
      show({ isRunning: true });
      work({ signal, onProgress: (progress) => show({ isRunning: true, progress }) }).then(
        (result) => show({ result }),
        (error) => show({ error }),
      );
    },
    stop() {
      running.current?.abort();
      setState({});
    },
  };
}
