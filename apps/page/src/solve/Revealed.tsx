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
  const box = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the occasion is only a trigger.
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [occasion]);
  return (
    <div ref={box} class={`revealed ${look}`}>
      {children}
    </div>
  );
}
