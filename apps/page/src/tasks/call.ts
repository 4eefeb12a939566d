import type { Engine, Monitor, Service } from "../engine/engine";
import type { Task } from "./task";

/** Calls a service that takes a task. For a teacher's task, the call may be repeated. */
export function callAbout<Request extends { readonly task: Task }, Reply>(
  engine: Engine,
  service: Service<Request, Reply>,
  request: NoInfer<Request>,
  monitor: Monitor = {},
): Promise<Reply> {
  return engine.call(service, request, monitor);
}
