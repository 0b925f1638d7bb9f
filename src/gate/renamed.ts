import type { Config } from "../config/config.ts";
import type { Grade, Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import { taskKey, taskName } from "../model/trial.ts";
import { publicName } from "../redact/outputs.ts";

export type TaskId = Pick<Grade, "suite" | "taskId">;

/** The task of a suite that a name from the config, `task_id` or `suite/task_id`, stands for. */
export function taskIn(suite: string | null, name: string): TaskId {
  return { suite, taskId: suite !== null && name.startsWith(`${suite}/`) ? name.slice(suite.length + 1) : name };
}

/** Gives an earlier run's task the id that `evidence.renamed` says it has now. */
export function renamer(
  { evidence: { renamed = {} } }: Config,
  candidate: Run,
): <Task extends TaskId>(task: Task) => Task {
  const names = new Map(Object.entries(renamed).map(([old, now]) => [publicName(old), publicName(now)]));
  if (names.size === 0) return (task) => task;
  const present = new Map(candidate.grades.map((grade) => [taskName(grade), grade]));
  const step = (task: TaskId): TaskId | undefined => {
    const name = names.get(taskName(task)) ?? names.get(task.taskId);
    // A task that still runs under its old id was not renamed, and stays paired with itself.
    if (name === undefined || present.has(taskName(task))) return undefined;
    const inSuite = taskIn(task.suite, name);
    return present.get(taskName(inSuite)) ?? present.get(name) ?? inSuite;
  };
  return (task) => {
    let now: TaskId = task;
    // A task may have been renamed twice. The count ends a circle.
    for (let left = names.size; left > 0; left--) {
      const next = step(now);
      if (!next) break;
      now = next;
    }
    return now === task ? task : { ...task, suite: now.suite, taskId: now.taskId };
  };
}

/** A run that has both ids keeps both: there they are two tasks. */
export function renamedRun(run: Run, rename: ReturnType<typeof renamer>): Run {
  if (run.grades.every((grade) => rename(grade) === grade)) return run;
  const taken = new Map(run.grades.map(({ task }) => [task, task]));
  const grades = run.grades.map((grade) => {
    const now = rename(grade);
    const task = taskKey(now.suite, now.taskId);
    if (!taken.has(task)) taken.set(task, grade.task);
    return now !== grade && taken.get(task) === grade.task ? { ...now, task } : grade;
  });
  return { ...run, grades: grades.sort((a, b) => compareText(a.task, b.task) || a.trial - b.trial) };
}
