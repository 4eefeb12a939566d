import type { JSX } from "preact";
import type { Task } from "../tasks/task";
import { Screen } from "../ui/Screen";

export function TaskScreen({ task }: { task: Task }): JSX.Element {
  return <Screen title={task.name}>{null}</Screen>;
}
