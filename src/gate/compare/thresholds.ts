import type { Config } from "../../config/config.ts";
import type { Limits } from "../../config/thresholds.ts";
import { deadTasks } from "../../history/drop-test.ts";
import type { Metric } from "../../metrics/define.ts";
import { sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { SLACK } from "../../model/numbers.ts";
import { blocks, type Comparison, type Threshold } from "../../model/report.ts";
import { taskName } from "../../model/trial.ts";
import { clopperPearson } from "../../stats/bounds.ts";
import { brokenTasks, detectableDrop, isBroken } from "../../stats/paired-rates.ts";
import { finding } from "../finding.ts";
import type { TaskResults } from "../memory.ts";
import type { Slice } from "../slices.ts";
import { type Estimate, estimate, type NoEstimate } from "./estimate.ts";
import { classify, type MeasuredChange } from "./status-table.ts";
import { estimateFromHistory, type Remembered } from "./with-history.ts";

/** A drop is suspect at this level, times the comparison's weight. */
const SUSPECT_ALPHA = 0.2;

/** One threshold, on one metric of one slice. */
export interface Target {
  readonly slice: Slice;
  readonly metric: Metric;
  readonly limits: Limits;
  readonly threshold: Threshold;
  /** For a drop in valid success, where history is what the candidate is held to. */
  readonly remembered?: Remembered | undefined;
}

/** What one comparison may spend. */
export interface Budget {
  readonly statistics: Config["statistics"];
  /** The error rate of this attempt at a verdict, over all comparisons. */
  readonly alpha: number;
  /** This comparison's share of it. */
  readonly weight: number;
  /** Whether an adaptive run stopped early. Its power then lies in the plan, and not in the trials that it spent. */
  readonly stoppedEarly: boolean;
  /** A task is dead only once it has failed this often. */
  readonly leastFailures: number;
}

/** The fields that every finding about a threshold has. */
export function about({ slice, metric, threshold }: Target) {
  return { layer: metric.layer, slice: slice.name, name: metric.name, unit: metric.unit, threshold };
}

function unmeasured(target: Target) {
  const { metric, slice } = target;
  if (metric.layer === "efficiency" && !slice.grades.some((grade) => grade.verdict === "pass"))
    return finding("metric-without-success", "inconclusive", about(target));
  const [lacking, trials] = [slice.candidate.lacking(metric), slice.candidate.decided.length];
  return finding("metric-unmeasured", "inconclusive", { ...about(target), lacking, trials, needs: metric.needs });
}

/** `min` and `max` allow for no noise: the observed value meets them or it does not. */
export function testLimit(target: Target) {
  const { metric, slice, threshold, limits } = target;
  const observed = slice.candidate.valueOf(metric);
  if (observed.value === null) return unmeasured(target);
  const isMin = threshold.kind === "min";
  const clears = (value: number) => (isMin ? value >= threshold.value - SLACK : value <= threshold.value + SLACK);
  const facts = { ...about(target), observed };
  if (!clears(observed.value)) return finding("limit-missed", "fail", facts);
  const { confidence } = limits;
  if (confidence !== undefined) {
    const bounds = clopperPearson(observed.numerator ?? 0, observed.denominator ?? 0, 1 - confidence);
    const bound = isMin ? bounds.lower : bounds.upper;
    if (!clears(bound)) return finding("limit-uncertain", "inconclusive", { ...facts, bound, confidence });
  }
  return finding("limit-met", "pass", facts);
}

/** `max_drop` and `max_increase`: paired by task, and allowing for noise. */
export function testChange(target: Target, budget: Budget) {
  const { metric, slice, threshold, limits, remembered } = target;
  if (slice.candidate.valueOf(metric).value === null) return unmeasured(target);
  const moved: Estimate | NoEstimate = remembered ? estimateFromHistory(remembered) : estimate(metric, slice.pairs);
  if (typeof moved === "string")
    return finding("metric-incomparable", "inconclusive", { ...about(target), cause: moved, needs: metric.needs });
  const { tasks, baseline, candidate, interval, counts, drifts } = moved;
  const spread = remembered && budget.stoppedEarly ? undefined : moved.spread;
  const drops = threshold.kind === "max_drop";
  const change = candidate - baseline;
  const [lowest, highest] = interval;
  const measured: MeasuredChange = {
    harm: drops ? -change : change,
    harmBound: drops ? lowest && -lowest : highest,
    tolerance: threshold.value * (threshold.relative ? Math.abs(baseline) : 1),
    p: drops ? moved.p.drop : moved.p.rise,
    pImproved: drops ? moved.p.rise : moved.p.drop,
    alpha: budget.alpha * budget.weight,
    suspectAlpha: SUSPECT_ALPHA * budget.weight,
    tasks,
    minTasks: slice.options.min_tasks,
    role: slice.options.critical ? "critical" : slice.name === "all" ? "overall" : "slice",
    ruleOut: spread && budget.statistics.rule_out,
    deterministic: budget.statistics.deterministic,
    strict: limits.strict,
  };
  const [result, status] = classify(measured);
  const { p, alpha } = measured;
  const detectable = spread && detectableDrop(spread, alpha);
  const comparison: Comparison = {
    finding: result,
    tasks,
    baseline,
    candidate,
    change,
    interval,
    p,
    alpha,
    detectable,
  };
  const worsened = blocks({ status }) && counts ? worsenedTasks(countsByTask(target), drops) : undefined;
  const facts = { comparison, measured, counts, drifts, worsened, pastRuns: remembered?.reference.runs };
  return finding("metric-compared", status, { ...about(target), ...facts });
}

/** A few tasks that went from always passing to never can hide in a mean that other tasks keep up. */
export function testBrokenTasks(target: Target, budget: Budget, steady: readonly TaskResults[]) {
  const { statistics, alpha, weight, leastFailures } = budget;
  const { metric, slice, remembered } = target;
  const all = countsByTask(target);
  const found = remembered && deadTasks(remembered.tasks, leastFailures);
  const present = found ?? brokenTasks(all);
  // The present level may rest on one run. Steady tasks are tested apart, so that the doubt about others excuses none.
  const lasting = deadTasks(steady, leastFailures);
  const both = [...(found ? found.dead.map(countsOf) : all.filter(isBroken)), ...lasting.dead.map(countsOf)];
  const broken = [...new Map(both.map((counts) => [counts.task, counts])).values()];
  const p = Math.min(present.p, lasting.p);
  const repeated = (broken.length > 0 ? broken : all).every(({ n, m }) => n > 1 && m > 1);
  const tasks = broken.map(({ task }) => task);
  const facts = {
    layer: metric.layer,
    slice: slice.name,
    name: "broken-tasks",
    tasks,
    p,
    repeated,
    byLuck: Math.min(found?.byLuck ?? present.p, lasting.byLuck),
    records: found || lasting.dead.length > 0 ? broken : undefined,
  };
  if (broken.length <= statistics.max_broken) return finding("broken-tasks-allowed", "pass", facts);
  if (facts.byLuck > SUSPECT_ALPHA * weight) return finding("broken-tasks-noise", "pass", facts);
  const significant = p <= alpha * weight;
  const status = significant ? "fail" : slice.options.critical ? "inconclusive" : "warn";
  return finding("broken-tasks", status, { ...facts, significant });
}

/** For each task: `b` of its `n` baseline trials count towards the metric, and `c` of its `m` candidate trials. */
export function countsByTask({
  metric: { observe },
  slice: { pairs },
  remembered,
}: Pick<Target, "metric" | "slice" | "remembered">) {
  if (remembered) return remembered.tasks.map(countsOf);
  const good = (grades: readonly Grade[]) => sumOf(grades, (grade) => observe(grade) ?? 0);
  return pairs.flatMap(({ baselineRuns, candidate }) => {
    const before = baselineRuns.flat();
    if (before.length === 0 || !candidate[0]) return [];
    return { task: taskName(candidate[0]), b: good(before), n: before.length, c: good(candidate), m: candidate.length };
  });
}

function countsOf({ like, belief, good, trials }: TaskResults) {
  return { task: taskName(like), b: belief.good, n: belief.trials, c: good, m: trials };
}

export function worsenedTasks(counts: ReturnType<typeof countsByTask>, drops: boolean) {
  return counts
    .map((task) => ({ ...task, harm: (task.b / task.n - task.c / task.m) * (drops ? 1 : -1) }))
    .filter(({ harm }) => harm > 0)
    .sort((x, y) => y.harm - x.harm);
}
