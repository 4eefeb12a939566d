import { Percent } from "lucide-preact";
import type { JSX } from "preact";
import type { Explanation } from "../../engine/values";
import { ErrorNotice } from "../../ui/Notice";
import { Working } from "../../ui/Working";
import { say, tell } from "../../words";
import type { AdviceCount } from "./useAdvice";

/** The best shot, and what it was counted from. */
export function Odds({ explanation }: { explanation: Explanation }): JSX.Element {
  const { picture, reasons } = explanation;
  return (
    <div class="odds" role="status" aria-label={say("The odds", "Шансы")}>
      <strong>{picture.title && tell(picture.title)}</strong>
      {reasons.map((reason) => (
        <p key={reason.en} class="muted">
          {tell(reason)}
        </p>
      ))}
    </div>
  );
}

/** A count that has given no odds: it is running, has failed, or was stopped. */
export function Counting({ counting }: { counting: AdviceCount }): JSX.Element | null {
  const { job, isStopped, stop, count } = counting;
  if (job.isRunning) return <Working progress={job.progress} onStop={stop} />;
  if (job.error !== undefined) return <ErrorNotice error={job.error} />;
  if (!isStopped) return null;
  return (
    <button type="button" onClick={count}>
      <Percent />
      {say("Count the odds", "Посчитать шансы")}
    </button>
  );
}
