import { RefreshCw } from "lucide-preact";
import type { JSX } from "preact";
import { say } from "../words";
import { switchToNewRelease, worksOffline } from "./offline";

export function Footer(): JSX.Element {
  return (
    <footer class="site-footer row muted">
      <span>
        {say(
          "Nothing that you do here leaves this device.",
          "Всё, что вы делаете, остаётся на этом устройстве.",
        )}
      </span>
      {worksOffline.value && (
        <span>
          {say("The page works without the internet.", "Страница работает без интернета.")}
        </span>
      )}
      {switchToNewRelease.value && (
        <button type="button" onClick={switchToNewRelease.value}>
          <RefreshCw />
          {say("Load the new release", "Загрузить новую версию")}
        </button>
      )}
    </footer>
  );
}
