import type { JSX } from "preact";
import { engine } from "../engine/engine";
import type { Explanation } from "../engine/values";
import { ErrorNotice } from "../ui/Notice";
import { type Settled, useAnswer } from "../ui/work";
import { tell } from "../words";
import { answerAll, type Question } from "./services";

/** The core's answer to a question, which is made from `source`. */
export function useExplanation(question: Question, source: unknown): Settled<Explanation> {
  return useAnswer(
    async () => (await engine.call(answerAll, [question]))[0] as Explanation,
    [source],
  );
}

/** An answer in words, which a screen reader hears as it changes. */
export function Answer({
  answer: { result, error },
}: {
  answer: Settled<Explanation>;
}): JSX.Element {
  if (error) return <ErrorNotice error={error} />;
  return (
    <div class="answer" role="status">
      {result?.picture.title && <h2>{tell(result.picture.title)}</h2>}
      {result?.reasons.map((reason) => (
        <p key={reason.en}>{tell(reason)}</p>
      ))}
    </div>
  );
}
