import type { Config } from "../../config/config.ts";
import { unique } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { taskName } from "../../model/trial.ts";
import { expression } from "../../trajectory/expression.ts";
import { addedTasks, wasEdited } from "../compare/pairs.ts";
import { acceptance, type CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import type { TaskTrials } from "../run-view.ts";
import { sliceKeyOf } from "../slices.ts";

export interface TaskChange {
  readonly task: string;
  readonly change: "removed" | "absent" | "edited" | "re-tagged";
  /** The slices and rules that a re-tagged task has left. */
  readonly left?: readonly string[];
}

const fails = (grade: Grade) => grade.verdict === "fail";

/** Removing or editing a failing task would make the gate pass, so such a change has to be accepted. */
export function checkTaskChanges(context: CheckContext) {
  const { config, candidate, baseline, coverage } = context;
  const missing = new Map(coverage.shortfalls.map((shortfall) => [shortfall.like?.task, shortfall]));
  // Where a list says that a task should run, or a file is damaged, its absence is an accident and coverage reports it.
  const mayBeRemoved = (task: string) =>
    missing.get(task)?.onlyInBaseline && !coverage.tolerated && candidate.problems.length === 0;
  const guarded = guardedSlices(config);
  const loosening: TaskChange[] = [];
  const other: TaskChange[] = [];
  for (const [key, before] of baseline.tasks) {
    const after = candidate.tasks.get(key);
    const failing = before.some(fails);
    const task = taskName(before[0]);
    if (!after) {
      if (!missing.has(key)) (failing ? loosening : other).push({ task, change: "removed" });
      else if (failing && mayBeRemoved(key)) loosening.push({ task, change: "absent" });
    } else if (wasEdited(before, after)) (failing ? loosening : other).push({ task, change: "edited" });
    else if (failing || after.some(fails)) {
      const left = escapes(before, after, guarded);
      if (left.length > 0) loosening.push({ task, change: "re-tagged", left });
    }
  }
  const { status, acceptHint } = acceptance(context);
  const added = addedTasks(candidate, baseline);
  return [
    ...(loosening.length > 0
      ? [finding("tasks-loosened", status, { name: "tasks-loosened", changes: loosening, acceptHint })]
      : []),
    ...(other.length > 0 ? [finding("tasks-changed", "warn", { name: "tasks-changed", changes: other })] : []),
    ...(added.length > 0 ? [finding("tasks-added", "warn", { name: "tasks-added", tasks: added })] : []),
  ];
}

/** The slices that a task would gain by leaving: those picked by tags, apart from plain groups with no limits. */
function guardedSlices(config: Config): (slice: string) => boolean {
  return (slice) => {
    const options = config.slices[sliceKeyOf(slice, config)];
    if (!options || slice.endsWith("=(none)")) return false;
    const { where, group_by: groupBy, critical, thresholds } = options;
    const byTags = [where, groupBy].some((source) => source !== undefined && expression(source, "trial").reads("tags"));
    const hasFloor = Object.values(thresholds).some((limits) =>
      limits.thresholds.some(({ kind }) => kind === "min" || kind === "max"),
    );
    return byTags && (where !== undefined || critical || hasFloor);
  };
}

function escapes(before: TaskTrials, after: TaskTrials, guarded: (slice: string) => boolean): string[] {
  const left = (slice: string) =>
    before.every((g) => g.slices.includes(slice)) && !after.some((g) => g.slices.includes(slice));
  const broken = unique(
    before.flatMap((grade) => grade.findings.filter((f) => f.status === "fail").map((f) => f.rule)),
  );
  return [
    ...before[0].slices.filter((slice) => left(slice) && guarded(slice)),
    ...broken.filter((rule) => after.every((grade) => grade.exempt.includes(rule))),
  ];
}
