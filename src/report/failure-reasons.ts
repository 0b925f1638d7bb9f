import type { Baseline } from "../gate/baseline.ts";
import type { FailureReason } from "../model/diagnosis.ts";
import type { Grade, Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";

const MOST_REASONS = 20;

/** A harness gives a line for each check that was not met, and trials have lines in common more often than all. */
export function reasonsOf({ reason, verdict }: Grade): string[] {
  return reason !== undefined && verdict === "fail" ? [...new Set(reason.split("\n"))] : [];
}

/** What the harness says of the candidate's failures, commonest first. */
export function countReasons(run: Run, baseline: Baseline): FailureReason[] {
  const count = (grades: readonly Grade[]) => {
    const counts = new Map<string, number>();
    for (const grade of grades)
      if (grade.reason) for (const line of reasonsOf(grade)) counts.set(line, (counts.get(line) ?? 0) + 1);
    return counts;
  };
  const now = count(run.grades);
  const before = now.size > 0 && baseline.runs.length > 0 ? count([...baseline.tasks.values()].flat()) : undefined;
  return [...now]
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    .slice(0, MOST_REASONS)
    .map(([reason, trials]) => ({ reason, trials, baseline_trials: before ? (before.get(reason) ?? 0) : null }));
}
