import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * A button that changes the stage of a game goes with the old stage, and takes the focus with it.
 * This hands the focus to the board inside the element, once that is shown.
 */
export function useFocusIfLost(isShown: boolean): RefObject<HTMLElement | null> {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!isShown || document.activeElement !== document.body) return;
    if (!navigator.userActivation.hasBeenActive) return; // The page has only just been opened.
    box.current?.querySelector("canvas")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isShown]);
  return box;
}
