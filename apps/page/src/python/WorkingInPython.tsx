import type { ComponentProps, JSX } from "preact";
import { Working } from "../ui/Working";
import { pythonLoading } from "./python";

/** Work that waits for Python shows how far that has loaded. */
export function WorkingInPython({ progress, onStop }: ComponentProps<typeof Working>): JSX.Element {
  const loading = pythonLoading.value;
  return (
    <Working progress={loading.state === "loading" ? loading.progress : progress} onStop={onStop} />
  );
}
