import { strToU8, zipSync } from "fflate";
import { Download, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { Engine, type Monitor } from "../engine/engine";
import { asFileName } from "../storage/work";
import { callAbout } from "../tasks/call";
import { exportTests } from "../tasks/services";
import type { Task } from "../tasks/task";
import { download } from "../ui/files";
import { ErrorNotice } from "../ui/Notice";
import { Working } from "../ui/Working";
import { useJob } from "../ui/work";
import { say } from "../words";

async function downloadTests(task: Task, monitor: Monitor): Promise<void> {
  const engine = new Engine();
  const files = await callAbout(engine, exportTests, { task }, monitor).finally(() =>
    engine.close(),
  );
  const entries = files.map(({ path, contents }) => [path, strToU8(contents)]);
  download(`${asFileName(task.name)}-tests.zip`, zipSync(Object.fromEntries(entries)).slice());
}

interface Props {
  task: Task;
  onOwnBoard: () => void;
}

export function OtherLanguages({ task, onOwnBoard }: Props): JSX.Element {
  const job = useJob<void>();
  return (
    <section class="card">
      <h2>{say("Writing in another language?", "Пишете на другом языке?")}</h2>
      <p>
        {say(
          "This page runs only Python. C, C++, Pascal and Java are checked by the gridlore command, on a computer where it is installed:",
          "Эта страница запускает только Python. Программы на C, C++, Pascal и Java проверяет команда gridlore на компьютере, где она установлена:",
        )}
      </p>
      <pre>gridlore check {task.files ? `./${task.name}` : task.name} solution.cpp</pre>
      <div class="row">
        <button type="button" onClick={() => job.start((monitor) => downloadTests(task, monitor))}>
          <Download />
          {say("Download the tests", "Скачать тесты")}
        </button>
        <button type="button" onClick={onOwnBoard}>
          <Pencil />
          {say("Get the answer for any board", "Узнать ответ для любого поля")}
        </button>
      </div>
      {job.isRunning && <Working progress={job.progress} onStop={job.stop} />}
      {job.error !== undefined && <ErrorNotice error={job.error} />}
    </section>
  );
}
