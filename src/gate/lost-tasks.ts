// A task that the base branch stops running may have been removed, or its job may crash. Only a person can tell, so it
// stays expected until a run of that branch is accepted without it, or has a list of tasks that leaves it out.
import type { Config } from "../config/config.ts";
import { type History, type PastRun, type PastTask, tasksRunIn } from "../history/past-run.ts";
import { taskKey } from "../model/trial.ts";
import type { TaskId } from "./renamed.ts";
import { isNamed } from "./run-view.ts";

const keyOf = ({ suite, taskId }: TaskId) => taskKey(suite, taskId);

/** The tasks that are lost once `run` has joined the history. Where its acceptance is unknown, it loses no new ones. */
export function lostAfter(
  { taskList }: Config,
  { runs: [previous], lost = [] }: History,
  run: PastRun,
  accepted: boolean | undefined,
): PastTask[] {
  if (accepted) return [];
  const ran = new Set(tasksRunIn(run).map(keyOf));
  const list = taskList && new Set(taskList);
  const expected = previous && accepted === false ? [...lost, ...tasksRunIn(previous)] : lost;
  const lacking = expected.filter((task) => !ran.has(keyOf(task)) && (!list || isNamed(task, list)));
  return [...new Map(lacking.map((task) => [keyOf(task), task])).values()];
}

/** The lost tasks that are not among `known`, which the newest run of the base branch has. */
export function lostBesides(history: History | undefined, known: readonly TaskId[]): PastTask[] {
  if (!history?.lost?.length) return [];
  const keys = new Set(known.map(keyOf));
  return history.lost.filter((task) => !keys.has(keyOf(task)));
}
