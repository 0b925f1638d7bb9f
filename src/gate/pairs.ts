import type { Grade } from "../model/grade.ts";
import type { Check } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import type { Baseline } from "./baseline.ts";
import { evidenceCheck } from "./checks.ts";
import type { RunView, TaskTrials } from "./run-view.ts";

/** One task's decided trials on both sides. */
export interface Pair {
  readonly candidate: readonly Grade[];
  /** For each pooled run. */
  readonly baselineRuns: readonly (readonly Grade[])[];
}

export function wasEdited([before]: TaskTrials, [after]: TaskTrials): boolean {
  return (
    before.taskVersion !== undefined && after.taskVersion !== undefined && before.taskVersion !== after.taskVersion
  );
}

const isDecided = (grade: Grade) => grade.verdict !== "inconclusive";

/** The tasks that both sides ran unchanged, and measured in the same way. */
export function pairTasks(run: RunView, baseline: Baseline, incomparable: ReadonlySet<string | null>) {
  const pairs = new Map<string, Pair>();
  const unusable: string[] = [];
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
    else if (trials.some(isDecided)) unusable.push(quote(taskName(trials[0])));
  }
  const checks: Check[] = [];
  if (unusable.length > 0) {
    const reason = `${counted(unusable.length, "task is", "tasks are")} not compared: under this config, every baseline trial of them is inconclusive.`;
    const action = "Run the baseline's eval again, recording the outcomes and results that the rules need.";
    // A hole in the baseline is not this change's fault, but one this large leaves little of a comparison.
    checks.push(
      evidenceCheck("baseline-coverage", unusable.length >= pairs.size ? "inconclusive" : "warn", reason, {
        items: unusable,
        action,
      }),
    );
  }
  return { pairs, checks };
}
