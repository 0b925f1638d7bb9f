import type { CheckContext } from "../context.ts";
import { changesAgent, overallLimit } from "../erosion.ts";
import { findFallenTasks } from "../fallen-tasks.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";
import { WEIGHTS } from "./thresholds.ts";

/** Reliable tasks that fail in the candidate, and have only just begun to fail on the base branch. */
export const checkFallenTasks = defineCheck({ serves: "merge", needsAllTrials: true }, (context: CheckContext) => {
  const { config, memory, taskMemory, candidate, counted, baselineName } = context;
  const limit = overallLimit(config);
  if (!memory || !taskMemory || !limit) return [];
  const { alpha, deterministic, max_broken: allowed } = config.statistics;
  const { tasks, unconfirmed, recovered } = findFallenTasks(memory, counted.trials, alpha * WEIGHTS.broken);
  const about = { layer: "success", slice: "all", name: "fallen-tasks", baselineName } as const;
  const isInDoubt = unconfirmed.length > allowed && !deterministic;
  if (isInDoubt && limit.severity === "fail" && changesAgent(candidate, memory))
    return [finding("tasks-fallen-unconfirmed", "inconclusive", { ...about, tasks: unconfirmed, recovered })];
  return tasks.length > 0 ? [finding("tasks-fallen", "warn", { ...about, tasks })] : [];
});
