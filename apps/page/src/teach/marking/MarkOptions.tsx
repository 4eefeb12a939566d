import { ListChecks, PencilLine, X } from "lucide-preact";
import type { JSX } from "preact";
import { engine } from "../../engine/engine";
import { OpenButton } from "../../ui/files";
import { ErrorNotice } from "../../ui/Notice";
import { Choice } from "../../ui/Tabs";
import { useAnswer, useJob } from "../../ui/work";
import { say, tell } from "../../words";
import { type Draft, openDrafts, savedDraft, taskOf } from "../own/draft";
import { PickButtons } from "../PickButtons";
import { changeOptions, options } from "./marking";
import { builtInTasks, type Options } from "./services";

function Removable({ name, onRemove }: { name: string; onRemove: () => void }): JSX.Element {
  return (
    <button type="button" aria-label={say(`Remove ${name}`, `Убрать ${name}`)} onClick={onRemove}>
      {name}
      <X />
    </button>
  );
}

function OwnTasks(): JSX.Element {
  const { ownTasks } = options.value;
  const draft = savedDraft.value.value;
  const adding = useJob<void>();
  const add = (drafts: Promise<readonly Draft[]>): void =>
    adding.start(async () => {
      const tasks = [...ownTasks, ...(await Promise.all((await drafts).map(taskOf)))];
      changeOptions({ ownTasks: [...new Map(tasks.map((task) => [task.name, task])).values()] });
    });
  const remove = (name: string): void =>
    changeOptions({
      ownTasks: ownTasks.filter((task) => task.name !== name),
      ...(options.value.onlyTask === name && { onlyTask: undefined }),
    });
  return (
    <fieldset>
      <legend>{say("Your own tasks", "Ваши задачи")}</legend>
      <div class="row">
        {ownTasks.map(({ name }) => (
          <Removable key={name} name={name} onRemove={() => remove(name)} />
        ))}
        {draft && (
          <button type="button" onClick={() => add(Promise.resolve([draft]))}>
            <PencilLine />
            {say("Add the one you wrote here", "Добавить написанную здесь")}
          </button>
        )}
        <PickButtons
          zipLabel={say("Add from a zip", "Добавить из архива")}
          folderLabel={say("Add from a folder", "Добавить из папки")}
          onPick={(picked) => add(openDrafts(picked))}
        />
      </div>
      {adding.error !== undefined && <ErrorNotice error={adding.error} />}
    </fieldset>
  );
}

function OnlyTask(): JSX.Element {
  const { ownTasks, onlyTask = "" } = options.value;
  const { result: builtIn = [] } = useAnswer(() => engine.call(builtInTasks, null), []);
  return (
    <label class="labelled">
      {say("The files are for", "К какой задаче относятся файлы")}
      <select
        value={onlyTask}
        onChange={({ currentTarget }) =>
          changeOptions({ onlyTask: currentTarget.value || undefined })
        }
      >
        <option value="">{say("the tasks in their names", "К указанной в имени")}</option>
        {ownTasks.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
        {builtIn.map(({ name, title }) => (
          <option key={name} value={name}>{`${name}. ${tell(title)}`}</option>
        ))}
      </select>
    </label>
  );
}

export function MarkOptions(): JSX.Element {
  const { attempt, roster } = options.value;
  return (
    <section class="mark-options card">
      <h2>{say("How to mark", "Как проверять")}</h2>
      <div class="columns">
        <OnlyTask />
        <fieldset>
          <legend>{say("Of several attempts", "Из нескольких попыток")}</legend>
          <Choice<Options["attempt"]>
            label={say("The attempt to mark", "Какую попытку оценивать")}
            options={[
              ["best", say("The best", "Лучшая")],
              ["latest", say("The latest", "Последняя")],
            ]}
            value={attempt}
            onChange={(chosen) => changeOptions({ attempt: chosen })}
          />
        </fieldset>
        <fieldset>
          <legend>{say("The roster", "Список класса")}</legend>
          <div class="row">
            {roster && (
              <Removable name={roster.path} onRemove={() => changeOptions({ roster: undefined })} />
            )}
            <OpenButton
              accept=".txt,.csv"
              onFile={(file) => changeOptions({ roster: { path: file.name, file } })}
            >
              <ListChecks />
              {say("Choose a roster", "Выбрать список")}
            </OpenButton>
          </div>
          <small class="muted">
            {say(
              "A text file with a name a line. Those who sent nothing then get a row too.",
              "Текстовый файл, по имени в строке. Тогда в таблице будут и не сдавшие.",
            )}
          </small>
        </fieldset>
      </div>
      <OwnTasks />
    </section>
  );
}
