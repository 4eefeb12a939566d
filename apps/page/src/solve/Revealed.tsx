import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  class?: string;
  /** It is revealed again whenever this changes. */
  occasion?: unknown;
  children: ComponentChildren;
}

/** Scrolls into view as it appears, by no more than it must. */
export function Revealed({ class: look = "", occasion, children }: Props): JSX.Element {
  const extent = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the occasion is only a trigger.
  useEffect(() => {
    extent.current?.scrollIntoView({ block: "nearest" });
  }, [occasion]);
  return (
    <div class={`revealed ${look}`}>
      <div ref={extent} class="revealed-extent" />
      {children}
    </div>
  );
}
