import type { Config } from "../config/config.ts";
import type { Limits } from "../config/thresholds.ts";
import type { Metric } from "../metrics/define.ts";
import { sumOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { formatP } from "../model/numbers.ts";
import { blocks, type Comparison, type Threshold } from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { brokenTasks, detectableDrop, isBroken } from "../stats/paired-rates.ts";
import { MOST_ITEMS } from "./checks.ts";
import { describeComparison } from "./comparison-wording.ts";
import { estimate } from "./estimate.ts";
import { type Ruling, subjectOf, unmeasured } from "./fixed-limits.ts";
import type { Pair } from "./pairs.ts";
import type { Slice } from "./slices.ts";
import { type Case, ruleOn } from "./status-table.ts";

/** A drop is suspect at this level, times the check's weight. */
const SUSPECT_ALPHA = 0.2;

/** What one comparison may spend. */
export interface Budget {
  readonly statistics: Config["statistics"];
  /** The error rate of this look at the data, over all comparisons. */
  readonly alpha: number;
  /** This comparison's share of it. */
  readonly weight: number;
}

/** `max_drop` and `max_increase`: paired by task, and allowing for noise. */
export function checkChange(
  metric: Metric,
  slice: Slice,
  threshold: Threshold,
  limits: Limits,
  budget: Budget,
): Ruling {
  const subject = subjectOf(metric, slice);
  if (slice.candidate.valueOf(metric).value === null) return unmeasured(metric, slice);
  const moved = estimate(metric, slice.pairs);
  if (typeof moved === "string") {
    const cause = moved === "baseline-lacks" ? "the baseline does not supply it" : "no task has it on both sides";
    return {
      status: "inconclusive",
      reason: `${subject} cannot be compared: ${cause}.`,
      action: `In the baseline's run too: ${metric.needs}`,
    };
  }
  const drops = threshold.kind === "max_drop";
  const change = moved.candidate - moved.baseline;
  const [lowest, highest] = moved.interval;
  const facts: Case = {
    harm: drops ? -change : change,
    harmBound: drops ? lowest && -lowest : highest,
    tolerance: threshold.value * (threshold.relative ? Math.abs(moved.baseline) : 1),
    p: drops ? moved.p.drop : moved.p.rise,
    pImproved: drops ? moved.p.rise : moved.p.drop,
    alpha: budget.alpha * budget.weight,
    suspectAlpha: SUSPECT_ALPHA * budget.weight,
    tasks: moved.tasks,
    minTasks: slice.options.min_tasks,
    role: slice.options.critical ? "critical" : slice.name === "all" ? "overall" : "slice",
    ruleOut: moved.spread && budget.statistics.rule_out,
    deterministic: budget.statistics.deterministic,
    strict: limits.strict,
  };
  const [finding, status] = ruleOn(facts);
  const { tasks, baseline, candidate, interval, spread } = moved;
  const detectable = spread && detectableDrop(spread, facts.alpha);
  const comparison: Comparison = {
    finding,
    tasks,
    baseline,
    candidate,
    change,
    interval,
    p: facts.p,
    alpha: facts.alpha,
    detectable,
  };
  const items = blocks({ status }) && moved.counts ? worsenedTasks(metric, slice.pairs, drops) : undefined;
  return {
    status,
    ...describeComparison({ subject, unit: metric.unit, threshold, comparison, estimate: moved, facts }),
    items,
    comparison,
  };
}

function tallyOf(pair: Pair, observe: Metric["observe"]) {
  const before = pair.baselineRuns.flat();
  const good = (grades: readonly Grade[]) => sumOf(grades, (grade) => observe(grade) ?? 0);
  return {
    b: good(before),
    n: before.length,
    c: good(pair.candidate),
    m: pair.candidate.length,
    like: pair.candidate[0],
  };
}

function talliesOf(pairs: readonly Pair[], observe: Metric["observe"]) {
  return pairs.map((pair) => tallyOf(pair, observe)).filter(({ n, m }) => n > 0 && m > 0);
}

function worsenedTasks(metric: Metric, pairs: readonly Pair[], drops: boolean): string[] {
  return talliesOf(pairs, metric.observe)
    .map((task) => ({ ...task, harm: (task.b / task.n - task.c / task.m) * (drops ? 1 : -1) }))
    .filter(({ harm }) => harm > 0)
    .sort((x, y) => y.harm - x.harm)
    .slice(0, MOST_ITEMS)
    .map(({ like, b, n, c, m }) => `${quote(taskName(like!))} (${b}/${n} to ${c}/${m})`);
}

/** A few tasks that went from always to never can hide in a mean that other tasks hold up. */
export function checkBrokenTasks(metric: Metric, slice: Slice, { statistics, alpha, weight }: Budget): Ruling {
  const tasks = talliesOf(slice.pairs, metric.observe);
  const { count, p } = brokenTasks(tasks);
  const items = tasks
    .filter(isBroken)
    .slice(0, MOST_ITEMS)
    .map(({ like }) => quote(taskName(like!)));
  if (count === 0) return { status: "pass", reason: "No task went from always passing to never passing." };
  const broke = `${counted(count, "task")} went from always passing to never passing`;
  if (count <= statistics.max_broken) return { status: "pass", reason: `${broke}, within \`max_broken\`.`, items };
  if (p > SUSPECT_ALPHA * weight)
    return { status: "pass", reason: `${broke}, no more than noise explains (${formatP(p)}).`, items };
  // A few fit in the sentence.
  const [named, others] = count <= 3 ? [`: ${listed(items)}`, undefined] : ["", items];
  const action =
    "Fix those tasks. If the trade is intended, as it may be in a model swap, raise `statistics.max_broken`.";
  if (p <= alpha * weight)
    return { status: "fail", reason: `${broke} (${formatP(p)})${named}.`, items: others, action };
  return {
    status: slice.options.critical ? "inconclusive" : "warn",
    reason: `${broke}, though it may be noise (${formatP(p)})${named}.`,
    items: others,
    action,
  };
}
