import { Download, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { download } from "../ui/files";
import { Notice } from "../ui/Notice";
import { say } from "../words";
import type { Stored, Trouble } from "./stored";

function describe(trouble: Trouble): string {
  switch (trouble) {
    case "denied":
      return say(
        "This browser does not let the page save anything, so your work will be lost when the tab closes.",
        "Браузер не разрешает странице ничего сохранять: когда вкладка закроется, работа пропадёт.",
      );
    case "full":
      return say(
        "The browser's storage is full, so your latest changes are not saved.",
        "Хранилище браузера заполнено, и последние изменения не сохранены.",
      );
    case "newer":
      return say(
        "A newer release of this page has saved work here. It is left as it is, so your changes are not saved. Open the newer release to go on with it.",
        "Здесь есть работа, сохранённая более новой версией страницы. Она не тронута, а ваши изменения не сохраняются. Чтобы продолжить её, откройте новую версию.",
      );
  }
}

interface Props<Value> {
  stored: Stored<Value>;
  /** A button that downloads the work in hand. */
  children?: ComponentChildren;
}

/** Says why a value is not being saved, and offers whatever was set aside. Else it is nothing. */
export function StorageNotice<Value>({ stored, children }: Props<Value>): JSX.Element {
  const trouble = stored.trouble.value;
  const aside = stored.aside.value;
  return (
    <>
      {trouble && (
        <Notice tone="bad">
          <p>{describe(trouble)}</p>
          {children}
        </Notice>
      )}
      {aside !== null && (
        <Notice tone="warning">
          <p>
            {say(
              "A saved copy was damaged, or was changed in another tab at the same time. It has been set aside, not overwritten.",
              "Сохранённая копия была повреждена или одновременно изменена в другой вкладке. Она не стёрта, а отложена.",
            )}
          </p>
          <div class="row">
            <button type="button" onClick={() => download("set-aside.txt", aside)}>
              <Download />
              {say("Download that copy", "Скачать эту копию")}
            </button>
            <button type="button" onClick={() => stored.discardAside()}>
              <Trash2 />
              {say("Discard it", "Удалить её")}
            </button>
          </div>
        </Notice>
      )}
    </>
  );
}
