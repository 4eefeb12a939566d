import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

interface Props {
  title: string;
  /** A sentence on what the screen is for. */
  lead?: string;
  /** Tabs or buttons that stand beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen's heading, which also names the tab and its entry in the browser's history. */
export function Screen({ title, lead, aside, children }: Props): JSX.Element {
  useEffect(() => {
    document.title = `${title} · gridlore`;
  }, [title]);
  return (
    <div class="stack">
      <div class="screen-heading">
        <div>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {aside}
      </div>
      {children}
    </div>
  );
}
