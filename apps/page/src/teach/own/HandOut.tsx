import { Check, Copy, Eye, FolderDown } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../../shell/route";
import type { Task } from "../../tasks/task";
import { ErrorNotice, Notice } from "../../ui/Notice";
import { useAnswer } from "../../ui/work";
import { say } from "../../words";
import { downloadFolder } from "./draft";
import { packTask } from "./link";

function Link({ address }: { address: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(address).then(() => setCopied(address));
  return (
    <>
      <label class="labelled">
        {say("The link", "Ссылка")}
        <input
          type="text"
          readOnly
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="row">
        {/* A site without https has no clipboard, and the field is then copied by hand. */}
        {isSecureContext && (
          <button type="button" onClick={copy}>
            {copied === address ? <Check /> : <Copy />}
            {copied === address
              ? say("Copied", "Скопировано")
              : say("Copy the link", "Копировать ссылку")}
          </button>
        )}
        <a class="button" href={address}>
          <Eye />
          {say("Open it as a pupil", "Открыть как ученик")}
        </a>
      </div>
    </>
  );
}

export function HandOut({ task }: { task: Required<Task> }): JSX.Element {
  const { result: address, error } = useAnswer(
    async () => new URL(linkTo("own", ...(await packTask(task))), location.href).href,
    [task],
  );
  return (
    <section class="card">
      <h2>{say("Hand it out", "Раздать задачу")}</h2>
      <Notice tone="warning">
        {say(
          "The link holds your solution, and so does the folder. The page does not show it, but a determined pupil can read it.",
          "И в ссылке, и в папке лежит ваше решение. Страница его не показывает, но настойчивый ученик сможет его прочитать.",
        )}
      </Notice>
      {error !== undefined && <ErrorNotice error={error} />}
      {address && <Link address={address} />}
      {location.protocol === "file:" && (
        <small class="muted">
          {say(
            "This page is a file on your device. On another one, open the page and put the link's end, from #, after its address.",
            "Эта страница — файл на вашем устройстве. На другом откройте страницу и допишите к её адресу конец ссылки, начиная с #.",
          )}
        </small>
      )}
      <div class="row">
        <button type="button" onClick={() => downloadFolder(task)}>
          <FolderDown />
          {say("Download the task's folder", "Скачать папку задачи")}
        </button>
      </div>
      <small class="muted">
        {say(
          "Keep the folder: you can open it here again, and the gridlore command reads it once it is unpacked.",
          "Сохраните папку: её можно снова открыть здесь, а после распаковки её читает команда gridlore.",
        )}
      </small>
    </section>
  );
}
