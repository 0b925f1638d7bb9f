import { DEFAULT_METRIC, isDefault } from "../../config/thresholds.ts";
import { findMetric } from "../../metrics/lookup.ts";
import { countOf, groupBy } from "../../model/collections.ts";
import { blocks, compareStatus, limitsChange, type Status } from "../../model/report.ts";
import { about, type Budget, type Target, testBrokenTasks, testChange, testLimit } from "../compare/thresholds.ts";
import { rememberedOf } from "../compare/with-history.ts";
import type { Attempt, CheckContext } from "../context.ts";
import { type CheckFinding, finding } from "../finding.ts";
import { missingScores } from "../graders/scores.ts";
import { resultsOf } from "../memory.ts";
import { defineCheck } from "./define.ts";

/** How a metric's share of alpha is split. The slices share theirs equally. */
export const WEIGHTS = { overall: 0.5, broken: 0.1, slices: 0.4 };

/** With `statistics.confirm`, the two attempts at a verdict share alpha. */
const ALPHA_SHARES: Readonly<Record<Attempt, number>> = { only: 1, first: 0.2, second: 0.8 };

const familyOf = ({ metric, threshold }: Target) => `${metric.name} ${threshold.kind}`;

const isSuccessDrop = ({ metric, threshold }: Target) =>
  metric.name === DEFAULT_METRIC && threshold.kind === "max_drop";
const isPaired = ({ slice, remembered }: Target) => slice.pairs.length > 0 || remembered !== undefined;

function targetsOf({ slices, outcomes, remembered, scored }: CheckContext): Target[] {
  return slices
    .filter((slice) => slice.grades.length > 0)
    .flatMap((slice) =>
      Object.entries(slice.options.thresholds).flatMap(([name, limits]) =>
        limits.thresholds.map((threshold): Target => ({ slice, metric: findMetric(name)!, limits, threshold })),
      ),
    )
    .filter(({ threshold }) => outcomes === "required" || !isDefault(threshold))
    .map((target) =>
      isSuccessDrop(target) ? { ...target, remembered: rememberedOf(remembered, target.slice, scored) } : target,
    );
}

function steadyResults({ taskMemory, counted }: CheckContext) {
  if (!taskMemory) return [];
  return [...taskMemory.steady]
    .map(([task, belief]) => resultsOf(taskMemory, belief, counted.trials.get(task) ?? [], counted.followUps))
    .filter(({ trials }) => trials > 0);
}

/** The drops in valid success that can block, with their shares of alpha. An adaptive plan looks for these. */
export function successBudgets(context: CheckContext) {
  const all = targetsOf(context);
  const budgetFor = shareAlpha(all, context);
  const shareOf = ({ alpha, weight }: Budget) => alpha * weight;
  const blocking = all.filter((target) => isSuccessDrop(target) && target.limits.severity === "fail");
  const overall = blocking.find(({ slice }) => slice.name === "all");
  return {
    targets: blocking.map((target) => ({
      slice: target.slice,
      tolerance: target.threshold.value,
      alpha: shareOf(budgetFor(target)),
    })),
    brokenAlpha: overall && shareOf(budgetFor(overall, WEIGHTS.broken)),
  };
}

/** The thresholds that `are` picks, and by default every one of every slice. Worst first. */
export const checkThresholds = defineCheck(
  { serves: "merge", needsAllTrials: true },
  (context: CheckContext, are: (target: Target) => boolean = () => true) => {
    const targets = targetsOf(context);
    const budgetFor = shareAlpha(targets, context);
    const findings = targets.filter(are).flatMap((target) => {
      const { slice, metric, threshold } = target;
      const location = context.config.locate(["slices", slice.key, "thresholds", metric.name, threshold.kind]);
      const result = settle(test(target, budgetFor(target), context), target, context);
      const restsOn = Object.keys(context.config.graders ?? {}).find((grader) =>
        `${metric.name}.`.startsWith(`scores.${grader}.`),
      );
      const missing = result.status === "inconclusive" ? missingScores(context, restsOn) : undefined;
      const isOverall = slice.name === "all" && isSuccessDrop(target);
      return [
        ...findWrongDirection(target).map((found) => ({ ...found, location })),
        { ...result, location, restsOn, missingScores: missing },
        ...(isOverall && isPaired(target)
          ? [
              settle(
                testBrokenTasks(target, budgetFor(target, WEIGHTS.broken), steadyResults(context)),
                target,
                context,
              ),
            ]
          : []),
      ];
    });
    // Among those that block, the surest leads the report.
    const doubt = (found: CheckFinding) => (blocks(found) ? (found.comparison?.p ?? 0) : 0);
    return findings.sort((a, b) => compareStatus(a.status, b.status) || doubt(a) - doubt(b));
  },
);

function shareAlpha(targets: readonly Target[], { config: { statistics }, attempt, sampling }: CheckContext) {
  const families = groupBy(
    targets.filter((target) => limitsChange(target.threshold) && isPaired(target)),
    familyOf,
  );
  // A threshold that only warns cannot block by chance, so it takes no alpha from those that can.
  const gated = countOf(families.values(), (family) => family.some(({ limits }) => limits.severity === "fail"));
  const sliceCounts = new Map(
    [...families].map(([name, family]) => [name, countOf(family, ({ slice }) => slice.name !== "all")]),
  );
  const weightOf = (target: Target) =>
    target.slice.name === "all" ? WEIGHTS.overall : WEIGHTS.slices / (sliceCounts.get(familyOf(target)) ?? 1);
  const alpha = statistics.alpha * ALPHA_SHARES[attempt];
  return (target: Target, weight = weightOf(target)): Budget => ({
    statistics,
    alpha,
    weight: weight / Math.max(1, gated),
    stoppedEarly: sampling?.state === "settled",
    leastFailures: sampling?.state === "settled" ? sampling.trialsPerTask : 1,
  });
}

function test(target: Target, budget: Budget, { baseline }: CheckContext) {
  if (!limitsChange(target.threshold)) return testLimit(target);
  if (isPaired(target)) return testChange(target, budget);
  return finding("metric-unpaired", "skipped", { ...about(target), hasBaseline: baseline.runs.length > 0 });
}

/** Applies the threshold's severity, and asks for a rerun where more trials would settle a doubt. */
function settle<Found extends CheckFinding>(found: Found, { limits }: Target, { attempt }: CheckContext): Found {
  const doubtful =
    found.status === "warn" || found.status === "inconclusive" || found.comparison?.finding === "underpowered";
  const moreTrialsHelp =
    found.kind === "broken-tasks" || (found.comparison !== undefined && found.comparison.finding !== "too-few-tasks");
  const asksRerun = attempt === "first" && limits.severity === "fail" && doubtful && moreTrialsHelp;
  const status: Status = asksRerun
    ? "inconclusive"
    : limits.severity === "warn" && blocks(found)
      ? "warn"
      : found.status;
  return { ...found, status, asksRerun };
}

/** A limit only on how much a metric may improve is most likely a slip. */
function findWrongDirection({ slice, metric, limits, threshold }: Target) {
  const [meant, given] = metric.better === "lower" ? ["max_increase", "max_drop"] : ["max_drop", "max_increase"];
  if (!metric.better || threshold.kind !== given || limits.thresholds.some(({ kind }) => kind === meant)) return [];
  const facts = { layer: metric.layer, slice: slice.name, metric: metric.name, given, meant };
  return [finding("threshold-direction", "warn", { name: "threshold-direction", ...facts })];
}
