import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { engine } from "../../engine/engine";
import { TaskScreen } from "../../solve/TaskScreen";
import { StatementText } from "../../tasks/StatementText";
import { ErrorNotice, Notice } from "../../ui/Notice";
import { Screen } from "../../ui/Screen";
import { useAnswer } from "../../ui/work";
import { say, tell } from "../../words";
import { unpackTask } from "./link";
import { previewTask } from "./services";
import "../teach.css";

function Invitation({ path }: { path: readonly string[] }): JSX.Element {
  const [isAccepted, setAccepted] = useState(false);
  const { result, error } = useAnswer(async () => {
    const task = await unpackTask(path);
    return { task, preview: await engine.call(previewTask, { task }) };
  }, []);
  if (result && isAccepted)
    return <TaskScreen task={result.task} onStop={() => setAccepted(false)} />;
  return (
    <Screen
      title={result ? tell(result.preview.title) : say("A task from a link", "Задача по ссылке")}
    >
      {error !== undefined && <ErrorNotice error={error} />}
      {result && (
        <section class="card invitation">
          <Notice>
            <p>
              {say(
                "This task came in a link, with its author's program, which gives the right answers. Nothing has run yet. Once you start, it runs shut off from your work and from the network.",
                "Эта задача пришла по ссылке вместе с программой автора, которая даёт верные ответы. Пока ничего не запущено. Когда вы начнёте, она будет работать без доступа к вашим решениям и к сети.",
              )}
            </p>
            <button type="button" class="primary" onClick={() => setAccepted(true)}>
              <Play />
              {say("Start solving", "Начать решать")}
            </button>
          </Notice>
          <StatementText statement={result.preview} />
        </section>
      )}
    </Screen>
  );
}

/** A teacher's task, as a pupil gets it. Leave to run one link's program is no leave for the next. */
export function LinkedTask({ path }: { path: readonly string[] }): JSX.Element {
  return <Invitation key={path.join("/")} path={path} />;
}
