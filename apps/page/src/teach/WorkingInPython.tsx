import type { ComponentProps, JSX } from "preact";
import { pythonLoading } from "../python/python";
import { Working } from "../ui/Working";

/** Work that waits for Python shows how far that has loaded. */
export function WorkingInPython({ progress, onStop }: ComponentProps<typeof Working>): JSX.Element {
  const loading = pythonLoading.value;
  return (
    <Working progress={loading.state === "loading" ? loading.progress : progress} onStop={onStop} />
  );
}
