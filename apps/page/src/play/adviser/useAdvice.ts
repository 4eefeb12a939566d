import { useEffect, useState } from "preact/hooks";
import { language } from "../../shell/preferences";
import { type Job, useJob } from "../../ui/work";
import { type Advice, advise, counter, type Paper } from "./services";

export interface AdviceCount {
  /** The last that came. It stays while the next is counted. */
  readonly advice: Advice | undefined;
  readonly job: Job<Advice>;
  readonly isStopped: boolean;
  readonly stop: () => void;
  readonly count: () => void;
}

/** The odds of a game, counted again whenever it changes. With no game, nothing is counted. */
export function useAdvice(paper: Paper | undefined): AdviceCount {
  const job = useJob<Advice>();
  const [advice, setAdvice] = useState<Advice>();
  const [isStopped, setIsStopped] = useState(false);
  const request = paper && { chart: paper.chart, fleet: paper.fleet, language: language.value };

  const count = (): void => {
    setIsStopped(false);
    if (!request) {
      job.stop();
      return;
    }
    job.start(async (monitor) => {
      const counted = await counter.call(advise, request, monitor);
      setAdvice(counted);
      return counted;
    });
  };
  const stop = (): void => {
    job.stop();
    setIsStopped(true);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the request decides the count.
  useEffect(count, [JSON.stringify(request)]);
  return { advice: paper && advice, job, isStopped, stop, count };
}
