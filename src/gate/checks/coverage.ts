import { compareText } from "../../model/text.ts";
import { isStale } from "../baseline.ts";
import type { CheckContext } from "../context.ts";
import { trialsOfSmallerRun } from "../coverage.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

const name = "coverage";

/** Whether every expected trial is there. */
export const checkCoverage = defineCheck({ serves: "merge", needsAllTrials: true }, (context: CheckContext) => {
  const { config, scored: candidate, coverage, acceptHint } = context;
  const { shortfalls, expected, decided } = coverage;
  const status = coverage.tolerated ? "warn" : "inconclusive";
  const share = { decided, expected, required: config.evidence.min_coverage };
  const missing = [
    ...(shortfalls.length > 0 ? [finding("trials-missing", status, { name, shortfalls, share, acceptHint })] : []),
    ...findLostTasks(context),
  ];
  if (expected === 0) return missing.length > 0 ? missing : [finding("no-trials", "skipped", { name })];
  if (missing.length > 0) return missing;
  return [findSmallerRun(context) ?? finding("covered", "pass", { name, expected, tasks: candidate.tasks.size })];
});

/** Fewer trials than the baseline's were let through on a guess, unless the config, the results or a plan say how many are due. */
function findSmallerRun(context: CheckContext) {
  const { config, scored, baseline, purpose, sampling } = context;
  if (purpose !== "merge" || config.evidence.trials_per_task || sampling?.state === "settled") return undefined;
  for (const suite of scored.suites.keys()) {
    const trials = trialsOfSmallerRun(context, scored, baseline, suite);
    if (trials && !scored.plans.some((plan) => plan.suite === suite && plan.trialsPerTask))
      return finding("trials-fewer", "warn", { name, perTask: trials, inBaseline: baseline.fewestTrials.get(suite)! });
  }
  return undefined;
}

/**
 * A stale baseline's grades cannot be used, but it still shows which tasks there should be.
 * This cannot be accepted: accepting a change of rules is routine, and must not let a lost shard through.
 */
function findLostTasks({ config, candidate, baseline }: CheckContext) {
  if (config.taskList) return [];
  const known = new Map(baseline.required.filter(isStale).flatMap((run) => [...(run.staleTasks ?? [])]));
  const tasks = [...known].flatMap(([task, shown]) => (candidate.tasks.has(task) ? [] : shown)).sort(compareText);
  return tasks.length > 0 ? [finding("tasks-lost", "inconclusive", { name, tasks })] : [];
}
