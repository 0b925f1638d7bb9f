import { DEFAULT_METRIC } from "../../config/thresholds.ts";
import { findMetric } from "../../metrics/lookup.ts";
import { Sample } from "../../metrics/sample.ts";
import { groupBy, sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { limitsChange } from "../../model/report.ts";
import { wilson } from "../../stats/bounds.ts";
import { zOf } from "../../stats/distributions.ts";
import { checkSliceSize } from "../checks/slice-size.ts";
import { checkThresholds } from "../checks/thresholds.ts";
import type { CheckContext } from "../context.ts";
import type { FindingOf } from "../finding.ts";
import { isNamed } from "../run-view.ts";
import type { Slice } from "../slices.ts";

// Later rounds are chosen by results, so a share of all trials would be biased. Every figure but the test against
// history is taken from the trials that a slice's tasks all have. A check that those leave open gets more.

/** For each task, its trials that were asked for whatever its own results. */
type EvenTrials = ReadonlyMap<string, readonly Grade[]>;

/** A check that needs more trials of these tasks. */
export interface Demand {
  readonly name: string;
  readonly slice: string | null;
  readonly tasks: readonly string[];
  /** How many of each, if a full run has so many. */
  readonly trials: number;
}

export const tasksOf = ({ grades }: Slice) => [...new Set(grades.map((grade) => grade.task))];

function fewestOf(tasks: readonly string[], even: EvenTrials): number {
  return tasks.reduce((fewest, task) => Math.min(fewest, even.get(task)!.length), Infinity);
}

/** The slices, measured on the same number of trials of each task. */
export function evenSlices(slices: readonly Slice[], even: EvenTrials): Slice[] {
  return slices.map((slice) => {
    const tasks = tasksOf(slice);
    const each = fewestOf(tasks, even);
    const counted = new Set(tasks.flatMap((task) => even.get(task)!.slice(0, each)));
    const keep = (grades: readonly Grade[]) => grades.filter((grade) => counted.has(grade));
    const pairs = slice.pairs.map((pair) => ({ ...pair, candidate: keep(pair.candidate) }));
    return { ...slice, candidate: new Sample(keep(slice.grades)), pairs };
  });
}

/** The trials that each task of a slice needs, whatever the results. */
export function leastTrials(slice: Slice, trialsPerTask: number): number {
  const { critical, min_trials: least = 0, thresholds } = slice.options;
  const needs = Object.entries(thresholds).map(([name, { strict, thresholds: limits }]) => {
    const { aggregation } = findMetric(name)!;
    return limits.length === 0 ? 1 : strict ? Infinity : aggregation.kind === "pass^k" ? aggregation.k : 1;
  });
  return critical
    ? trialsPerTask
    : Math.min(trialsPerTask, Math.max(1, Math.ceil(least / tasksOf(slice).length), ...needs));
}

/** The checks that these trials leave open. */
export function findDemands(given: CheckContext, even: EvenTrials, trialsPerTask: number): Demand[] {
  const context = { ...given, slices: evenSlices(given.slices, even) };
  const everyTask = [...even.keys()];
  const slices = new Map(context.slices.map((slice) => [slice.name, slice]));
  const isPlanned = (metric: string, kind: string) => metric === DEFAULT_METRIC && kind === "max_drop";
  const thresholds = checkThresholds(
    context,
    ({ metric, threshold, limits }) => limits.severity === "fail" && !isPlanned(metric.name, threshold.kind),
  )
    .filter((found) => isOpen(found, slices.get(found.slice!)!, context))
    .map(({ name, slice, threshold }) => {
      const own = slices.get(slice!)!;
      const tasks = tasksOf(own);
      // Twice the trials may settle a floor. A comparison would spend its alpha again at every look.
      const canGrow = !limitsChange(threshold!) && boundsOf(name, own) !== undefined;
      return { name, slice, tasks, trials: canGrow ? 2 * fewestOf(tasks, even) : Infinity };
    });
  const sizes = checkSliceSize(context)
    .filter(({ kind, status }) => (kind === "slice-empty" || kind === "slice-faults") && status !== "pass")
    .map(({ name, slice }) => ({ name, slice, tasks: everyTask, trials: Infinity }));
  const waivers = context.rules.flatMap(({ rule, waivers: uses }) =>
    uses.flatMap(({ waiver, allowance }) => {
      const names = waiver.tasks && new Set(waiver.tasks);
      const tasks = everyTask.filter((task) => !names || isNamed(even.get(task)![0]!, names));
      const trials = tasks.flatMap((task) => even.get(task)!);
      const broke = trials.filter(({ findings }) => findings.some((found) => found.rule === rule.name));
      // At half the pace that would use up the allowance, the rest of the run might.
      const atRisk = 2 * broke.length * tasks.length * trialsPerTask > allowance * trials.length;
      return rule.severity === "fail" && atRisk ? [{ name: rule.name, slice: null, tasks, trials: Infinity }] : [];
    }),
  );
  return [...thresholds, ...sizes, ...waivers].filter(({ tasks }) =>
    tasks.some((task) => even.get(task)!.length < trialsPerTask),
  );
}

function isOpen(found: FindingOf<typeof checkThresholds>, slice: Slice, { config }: CheckContext): boolean {
  const { threshold } = found;
  if (!threshold) return false;
  if (found.kind === "metric-compared") {
    const { measured, comparison, unit } = found;
    if (found.status !== "pass") return found.status !== "fail";
    // As for success, a pass takes ruling out a large change on the whole suite, and no sign of one on a slice.
    const large =
      measured.tolerance + config.statistics.rule_out * (unit === "rate" ? 1 : Math.abs(comparison.baseline));
    return measured.role === "slice"
      ? measured.harm > large && measured.p < 0.1
      : (measured.harmBound ?? Infinity) > large;
  }
  if (limitsChange(threshold)) return found.status === "inconclusive";
  if (found.kind !== "limit-met" && found.kind !== "limit-missed") return true;
  if (findMetric(found.name)!.aggregation.kind === "coverage") return false;
  const bounds = boundsOf(found.name, slice);
  return !bounds || (bounds.lower <= threshold.value && threshold.value <= bounds.upper);
}

/** Where the full run's value will lie. Undefined for a count or a quantile, which any further trial may change. */
function boundsOf(name: string, { candidate: sample }: Slice) {
  const metric = findMetric(name)!;
  const { aggregation, observe } = metric;
  const { value, denominator } = sample.valueOf(metric);
  if (value === null || !denominator) return undefined;
  if (metric.unit === "rate") return wilson(value, denominator, zOf(0.95));
  if (aggregation.kind !== "mean" && aggregation.kind !== "ratio") return undefined;
  const observed = sample.decided.filter((grade) => typeof observe(grade) === "number");
  // The spread of a handful of values is no guide to the next.
  if (groupBy(observed, (grade) => grade.task).size < 20) return undefined;
  const over = aggregation.kind === "ratio" ? aggregation.over : () => 1;
  const error = Math.sqrt(sumOf(observed, (grade) => (observe(grade)! - value * over(grade)) ** 2)) / denominator;
  return { lower: value - zOf(0.95) * error, upper: value + zOf(0.95) * error };
}
