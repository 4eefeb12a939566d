import { useEffect, useState } from "preact/hooks";

/** In steps a second. */
export const speeds = [1, 4, 15, 60] as const;

export interface Playback {
  /** From 0 to `last`. */
  readonly at: number;
  readonly last: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Also pauses. */
  goTo(at: number): void;
  moveBy(steps: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

/** Nothing moves until it is asked to, and then slowly for those who want less motion. */
export function usePlayback(last: number): Playback {
  const [at, setAt] = useState(0);
  const [isStarted, setStarted] = useState(false);
  const [speed, setSpeed] = useState<number>(() =>
    matchMedia("(prefers-reduced-motion: reduce)").matches ? speeds[0] : speeds[1],
  );
  const isPlaying = isStarted && at < last;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => setAt((now) => Math.min(last, now + 1)), 1000 / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed, last]);

  const pauseAt = (choose: (now: number) => number): void => {
    setStarted(false);
    setAt((now) => Math.max(0, Math.min(last, choose(now))));
  };
  return {
    at,
    last,
    isPlaying,
    speed,
    setSpeed,
    goTo: (step) => pauseAt(() => step),
    moveBy: (steps) => pauseAt((now) => now + steps),
    toggle() {
      if (at === last) setAt(0);
      setStarted(!isPlaying);
    },
  };
}
