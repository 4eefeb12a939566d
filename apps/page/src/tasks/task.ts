export interface TaskFile {
  /** Within the task's folder. */
  readonly path: string;
  readonly contents: string;
}

/** With no `files` it is a built-in exercise. With them it is a teacher's folder. */
export interface Task {
  readonly name: string;
  readonly files?: readonly TaskFile[];
}
