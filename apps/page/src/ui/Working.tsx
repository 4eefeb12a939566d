import { Square } from "lucide-preact";
import type { JSX } from "preact";
import type { Progress } from "../engine/values";
import { say, tell } from "../words";

interface Props {
  progress: Progress | undefined;
  onStop?: () => void;
}

/** How far long work has come, with the way to stop it. */
export function Working({ progress, onStop }: Props): JSX.Element {
  const text = progress ? tell(progress.text) : say("Working…", "Идёт работа…");
  return (
    <div class="working">
      <div>
        <span class="muted">{text}</span>
        {progress?.total ? (
          <progress key="known" aria-label={text} value={progress.done} max={progress.total} />
        ) : (
          <progress key="unknown" aria-label={text} />
        )}
      </div>
      {onStop && (
        <button type="button" onClick={onStop}>
          <Square />
          {say("Stop", "Остановить")}
        </button>
      )}
    </div>
  );
}
