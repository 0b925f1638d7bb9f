import { entryOf } from "../model/collections.ts";
import { taskKey } from "../model/trial.ts";
import { type History, MOST_RUNS, type PastRun, type PastTask, shortDigest } from "./past-run.ts";

function isSameRun(a: PastRun, b: PastRun): boolean {
  return a.id === b.id || (a.run !== undefined && a.run === b.run);
}

/**
 * The remembered runs with newer ones added, each once, newest first. Where both lists have a run, the one that was
 * just graded stands in the remembered one's place, since it was graded under today's rules.
 */
export function withRuns(remembered: readonly PastRun[], added: readonly PastRun[]): PastRun[] {
  const runs = [...remembered];
  let place = 0;
  for (const run of added) {
    const at = runs.findIndex((other) => isSameRun(run, other) && !added.includes(other));
    const known = runs[at];
    if (known) {
      runs[at] = { ...run, run: known.run ?? run.run, commit: known.commit ?? run.commit, at: known.at ?? run.at };
      place = Math.max(place, at + 1);
    } else runs.splice(place++, 0, run);
  }
  // Two merges in quick succession may finish in either order.
  if (runs.every(({ at }) => at !== undefined)) runs.sort((a, b) => Date.parse(b.at!) - Date.parse(a.at!));
  return runs.slice(0, MOST_RUNS);
}

/** The runs from the one that `since` names, by its id or its commit. If none is left, all came after it. */
export function runsSince(runs: readonly PastRun[], since: string | undefined): readonly PastRun[] {
  const at = since === undefined ? -1 : runs.findIndex(({ id, commit }) => id === since || commit?.startsWith(since));
  return at < 0 ? runs : runs.slice(0, at + 1);
}

/** Changes the tasks of every run, and the lost ones. A list that runs share is changed once, and stays shared. */
export function mapTasks(
  { runs, lost = [] }: History,
  change: (tasks: readonly PastTask[]) => readonly PastTask[],
): Required<History> {
  const changed = new Map<readonly PastTask[], readonly PastTask[]>();
  return {
    runs: runs.map((run) => ({ ...run, tasks: entryOf(changed, run.tasks, () => change(run.tasks)) })),
    lost: change(lost),
  };
}

export function hiddenId({ suite, taskId }: Pick<PastTask, "suite" | "taskId">): string {
  return shortDigest(`held out\0${taskKey(suite, taskId)}`);
}
