import type { Config } from "../../config/config.ts";
import { versionDigester } from "../../history/past-run.ts";
import { countOf, groupBy, unique } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { taskKey, taskName } from "../../model/trial.ts";
import { expression } from "../../trajectory/expression.ts";
import { addedTasks, isOtherVersion, wasEdited } from "../compare/pairs.ts";
import { acceptance, type CheckContext } from "../context.ts";
import { expectation, finding } from "../finding.ts";
import type { TaskId } from "../renamed.ts";
import type { TaskTrials } from "../run-view.ts";
import { sliceKeyOf } from "../slices.ts";
import { defineCheck } from "./define.ts";
import { likelyRenames } from "./renames.ts";

export interface TaskChange {
  readonly task: string;
  readonly change: "removed" | "absent" | "edited" | "edited-and-fails" | "re-tagged";
  /** The slices and rules that a re-tagged task has left. */
  readonly left?: readonly string[];
}

const fails = (grade: Grade) => grade.verdict === "fail";

/** An edited or removed task is not compared, so a change that could hide a failure in that way has to be accepted. */
export const checkTaskChanges = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  const { config, scored: candidate, baseline, coverage } = context;
  const missing = new Map(coverage.shortfalls.map((shortfall) => [shortfall.like?.task, shortfall]));
  // Where a list says that a task should run, or a file is damaged, its absence is an accident and coverage reports it.
  const mayBeRemoved = (task: string) =>
    missing.get(task)?.onlyInBaseline && !coverage.tolerated && candidate.problems.length === 0;
  const guarded = guardedSlices(config);
  // A new id is an edit too.
  const failUnderNewId = new Set(
    likelyRenames(context).flatMap(([old, now]) => (candidate.tasks.get(now.task)!.some(fails) ? taskName(old) : [])),
  );
  const loosening: TaskChange[] = [];
  const other = changesFromHistory(context);
  for (const [key, before] of baseline.tasks) {
    const after = candidate.tasks.get(key);
    const failing = before.some(fails);
    const task = taskName(before[0]);
    if (!after) {
      if (!missing.has(key) && !failing && failUnderNewId.has(task))
        loosening.push({ task, change: "edited-and-fails" });
      else if (!missing.has(key)) (failing ? loosening : other).push({ task, change: "removed" });
      else if (failing && mayBeRemoved(key)) loosening.push({ task, change: "absent" });
    } else if (wasEdited(before, after)) {
      const nowFails = !failing && after.some(fails);
      (failing || nowFails ? loosening : other).push({ task, change: nowFails ? "edited-and-fails" : "edited" });
    } else if (failing || after.some(fails)) {
      const left = escapes(before, after, guarded);
      if (left.length > 0) loosening.push({ task, change: "re-tagged", left });
    }
  }
  const { status, acceptHint } = acceptance(context);
  const lost = lostPairing(context, [...loosening, ...other]);
  const added = addedTasks(candidate, baseline);
  const hasRecord = [...(context.remembered?.tasks.keys() ?? [])].some((task) => !baseline.tasks.has(task));
  const applying = hasRecord ? "rules, floors and any history" : "rules and floors";
  return [
    ...(loosening.length > 0
      ? [finding("tasks-loosened", status, { name: "tasks-loosened", changes: loosening, acceptHint })]
      : []),
    ...(other.length === 0
      ? []
      : lost
        ? [finding("pairing-lost", status, { name: "tasks-changed", changes: other, ...lost, acceptHint })]
        : [finding("tasks-changed", "warn", { name: "tasks-changed", changes: other })]),
    ...expectation("tasks-added", "warn", {
      name: "tasks-added",
      short: { tasks: added },
      fault: [
        `is not in the baseline, so only ${applying} apply`,
        `are not in the baseline, so only ${applying} apply`,
      ],
      action: "If they are not new, the baseline lost a shard: run its eval again.",
    }),
  ];
});

/** With more than this share of the baseline's tasks edited or removed, a pass would say too little. */
const MOST_LOST = 0.25;

/** With history and no baseline, the newest past run's tasks that are edited or removed. Lost tasks count as its own. */
function changesFromHistory({ rememberedTasks, lostTasks, scored, coverage }: CheckContext): TaskChange[] {
  const versionOf = versionDigester();
  const missing = new Set(coverage.shortfalls.map(({ task }) => task && taskKey(task.suite, task.taskId)));
  return [...rememberedTasks, ...lostTasks].flatMap((past): TaskChange[] => {
    const key = taskKey(past.suite, past.taskId);
    const now = scored.tasks.get(key)?.[0];
    if (!now) return past.hidden || missing.has(key) ? [] : [{ task: taskName(past), change: "removed" }];
    return isOtherVersion(past.version, versionOf(now.taskVersion)) ? [{ task: taskName(now), change: "edited" }] : [];
  });
}

/** How many of the earlier tasks are edited or removed, if that is much of them or a whole suite. One never is. */
function lostPairing({ baseline, rememberedTasks }: CheckContext, changes: readonly TaskChange[]) {
  const names = new Set(
    changes.flatMap(({ task, change }) => (change === "absent" || change === "re-tagged" ? [] : task)),
  );
  const isLost = (task: TaskId) => names.has(taskName(task));
  const tasks: TaskId[] = [...[...baseline.tasks.values()].map(([first]) => first), ...rememberedTasks];
  const lost = countOf(tasks, isLost);
  const suites = [...groupBy(tasks, ({ suite }) => suite).values()];
  const isMuch = lost > MOST_LOST * tasks.length || suites.some((suite) => suite.length > 1 && suite.every(isLost));
  return lost > 1 && isMuch ? { lost, of: tasks.length } : undefined;
}

/** The slices that a task would gain by leaving: those picked by tags, apart from plain groups with no limits. */
function guardedSlices(config: Config): (slice: string) => boolean {
  return (slice) => {
    const options = config.slices[sliceKeyOf(slice, config)];
    if (!options || slice.endsWith("=(none)")) return false;
    const { where, group_by: grouping, critical, thresholds } = options;
    const byTags = [where, grouping].some(
      (source) => source !== undefined && expression(source, "trial").reads("tags"),
    );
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
