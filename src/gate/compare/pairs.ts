import type { Grade } from "../../model/grade.ts";
import { taskName } from "../../model/trial.ts";
import type { Baseline } from "../baseline.ts";
import type { RunView, TaskTrials } from "../run-view.ts";

/** One task's decided trials on both sides. */
export interface Pair {
  readonly candidate: readonly Grade[];
  /** For each pooled run. */
  readonly baselineRuns: readonly (readonly Grade[])[];
}

export interface Pairing {
  readonly pairs: ReadonlyMap<string, Pair>;
  /** The names of the tasks that have a verdict only in the candidate. */
  readonly undecidedInBaseline: readonly string[];
}

export function wasEdited([before]: TaskTrials, [after]: TaskTrials): boolean {
  return isOtherVersion(before.taskVersion, after.taskVersion);
}

/** A version that one side does not record says nothing. */
export function isOtherVersion(before: string | undefined, after: string | undefined): boolean {
  return before !== undefined && after !== undefined && before !== after;
}

const isDecided = (grade: Grade) => grade.verdict !== "inconclusive";

/** The tasks that both sides ran unchanged, and measured in the same way. */
export function pairTasks(run: RunView, baseline: Baseline, incomparable: ReadonlySet<string | null>): Pairing {
  const pairs = new Map<string, Pair>();
  const undecidedInBaseline: string[] = [];
  for (const [task, trials] of run.tasks) {
    const { suite } = trials[0];
    const newest = baseline.tasks.get(task);
    if (!newest || wasEdited(newest, trials) || incomparable.has(suite)) continue;
    const baselineRuns = (baseline.pools.get(suite) ?? []).map((pooled) => {
      const before = pooled.tasks.get(task);
      return before && !wasEdited(before, trials) ? before.filter(isDecided) : [];
    });
    if (baselineRuns.some((before) => before.length > 0))
      pairs.set(task, { candidate: trials.filter(isDecided), baselineRuns });
    // Where the candidate has no verdict either, the cause is not the baseline, and is reported already.
    else if (trials.some(isDecided)) undecidedInBaseline.push(taskName(trials[0]));
  }
  return { pairs, undecidedInBaseline };
}

/** The names of the candidate's tasks that the baseline lacks. None without a baseline. */
export function addedTasks(run: RunView, baseline: Baseline): string[] {
  if (baseline.runs.length === 0) return [];
  return [...run.tasks].flatMap(([task, [first]]) => (baseline.tasks.has(task) ? [] : taskName(first)));
}
