import type { JSX } from "preact";
import type { Task } from "./task";

export function StatementView({ task }: { task: Task }): JSX.Element {
  return <h2>{task.name}</h2>;
}
