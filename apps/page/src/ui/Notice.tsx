import { CircleCheck, CircleX, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { wordsFor } from "../failure";
import { tell } from "../words";

const icons = { info: Info, good: CircleCheck, warning: TriangleAlert, bad: CircleX };

interface Props {
  tone?: keyof typeof icons;
  children: ComponentChildren;
}

export function Notice({ tone = "info", children }: Props): JSX.Element {
  const Icon = icons[tone];
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: unknown }): JSX.Element {
  return (
    <Notice tone="bad">
      <p class="sentence">{tell(wordsFor(error))}</p>
    </Notice>
  );
}
