import { useEffect, useState } from "preact/hooks";
import { type Job, useJob } from "../../ui/work";
import { findSolution, type Game, game, steps, takeStep } from "./game";
import type { Step } from "./route";

const millisecondsPerMove = 380;

interface Help {
  readonly search: Job<void>;
  /** The next move, from when it is asked for until any move is made. */
  readonly hint: Step | undefined;
  readonly isPlaying: boolean;
  readonly showHint: () => void;
  readonly step: () => void;
  readonly play: () => void;
  readonly pause: () => void;
}

/** The ways to use the shortest solution. Each finds it first, unless it is known. */
export function useHelp(): Help {
  const search = useJob<void>();
  const [hinted, setHinted] = useState<Game>();
  const [isPlaying, setIsPlaying] = useState(false);
  const next = steps.value?.[0];

  useEffect(() => {
    if (!next) setIsPlaying(false);
    if (!next || !isPlaying) return;
    const timer = setTimeout(takeStep, millisecondsPerMove);
    return () => clearTimeout(timer);
  }, [next, isPlaying]);

  const pause = (): void => setIsPlaying(false);
  const onceSolved = (use: () => void): void => {
    pause();
    if (next) use();
    else if (!search.isRunning) search.start((monitor) => findSolution(monitor).then(use));
  };
  return {
    search,
    hint: hinted === game.value ? next : undefined,
    isPlaying,
    showHint: () => onceSolved(() => setHinted(game.value)),
    step: () => onceSolved(takeStep),
    play: () => onceSolved(() => setIsPlaying(true)),
    pause,
  };
}
