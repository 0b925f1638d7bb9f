import type { Metric } from "../../metrics/define.ts";
import { countOf, sumOf } from "../../model/collections.ts";
import type { Grade } from "../../model/grade.ts";
import { quantileRanks } from "../../stats/bounds.ts";
import { nearestRank, passAll } from "../../stats/estimators.ts";
import { phi, zOf } from "../../stats/distributions.ts";
import { driftVariance } from "../../stats/drift.ts";
import { type Drop, exactTest, halfWidth, passKDrop, rateDrop, type TaskCounts } from "../../stats/paired-rates.ts";
import { ratioShift, type Term } from "../../stats/paired-ratios.ts";
import type { Pair } from "./pairs.ts";

/** How a metric moved on the paired tasks. */
export interface Estimate {
  readonly tasks: number;
  readonly baseline: number;
  readonly candidate: number;
  /** The chance of so large a move in each direction, if nothing changed. */
  readonly p: { readonly drop: number; readonly rise: number };
  /** One-sided 95% bounds on candidate minus baseline. */
  readonly interval: readonly [number | null, number | null];
  /** Only for shares of trials or tasks, whose power can be stated. */
  readonly spread?: Drop;
  /** Only for shares of trials. */
  readonly counts?: readonly TaskCounts[];
  /** Whether the baseline runs differ by more than trial noise, which was allowed for. */
  readonly drifts?: boolean;
}

/** Why there is no estimate: a side lacks the metric, or no task has it on both. */
export type NoEstimate = "baseline-lacks" | "no-pairs";

/** One task's values of the metric, on each side. */
interface TaskValues {
  readonly candidate: readonly Term[];
  readonly baseline: readonly Term[];
  readonly baselineRuns: readonly (readonly Term[])[];
}

const total = (terms: readonly Term[]) => sumOf(terms, (term) => term.value);

export function estimate(metric: Metric, pairs: readonly Pair[]): Estimate | NoEstimate {
  const { aggregation, observe } = metric;
  let lacking = false;
  const termsOf = (grades: readonly Grade[]) => {
    const terms: Term[] = [];
    for (const grade of grades) {
      const value = observe(grade);
      if (value === null) lacking = true;
      else if (value !== undefined)
        terms.push({ value, over: aggregation.kind === "ratio" ? aggregation.over(grade) : 1 });
    }
    return terms;
  };
  // Cost and time are measured on valid successes alone, so for them this keeps the tasks that both sides solved.
  const least = aggregation.kind === "pass^k" ? aggregation.k : 1;
  const tasks = pairs
    .map((pair): TaskValues => {
      const baselineRuns = pair.baselineRuns.map(termsOf);
      return {
        candidate: termsOf(pair.candidate),
        baseline: baselineRuns.length > 1 ? baselineRuns.flat() : baselineRuns[0]!,
        baselineRuns,
      };
    })
    .filter((task) => task.candidate.length >= least && task.baseline.length >= least);
  if (lacking) return "baseline-lacks";
  if (tasks.length === 0) return "no-pairs";
  switch (aggregation.kind) {
    case "rate":
    case "coverage":
      return ofRate(tasks);
    case "pass^k":
      return ofPassK(tasks, aggregation.k);
    case "quantile":
      return ofQuantile(tasks, aggregation.q);
    case "ratio":
    case "mean":
    case "sum":
      return ofRatio(tasks, metric);
  }
}

function countsOf(tasks: readonly TaskValues[], good: (terms: readonly Term[]) => number): TaskCounts[] {
  return tasks.map(({ baseline, candidate }) => ({
    b: good(baseline),
    n: baseline.length,
    c: good(candidate),
    m: candidate.length,
  }));
}

export function ofShare(tasks: number, baseline: number, spread: Drop) {
  const width = halfWidth(spread, zOf(0.95));
  const interval = [Math.max(-1, -spread.drop - width), Math.min(1, -spread.drop + width)] as const;
  return { tasks, baseline, candidate: baseline - spread.drop, interval, spread };
}

function ofRate(tasks: readonly TaskValues[]): Estimate {
  const counts = countsOf(tasks, total);
  const exact = exactTest(counts);
  const plain = rateDrop(counts);
  const runs = tasks.reduce((most, task) => Math.max(most, task.baselineRuns.length), 0);
  const inEveryRun =
    runs < 3 ? [] : tasks.filter((task) => countOf(task.baselineRuns, (run) => run.length > 0) === runs);
  const drift =
    inEveryRun.length === 0
      ? 0
      : driftVariance(
          inEveryRun.map((task) => task.baselineRuns.map((run) => ({ good: total(run), trials: run.length }))),
        );
  const spread = { ...plain, variance: plain.variance + drift };
  // The exact test knows nothing of drift, so a move must stand out from that as well.
  const z = spread.drop / Math.sqrt(spread.variance);
  const p = drift > 0 ? { drop: Math.max(exact.drop, phi(-z)), rise: Math.max(exact.rise, phi(z)) } : exact;
  const baseline = sumOf(counts, ({ b, n }) => b / n) / counts.length;
  return { ...ofShare(tasks.length, baseline, spread), p, counts, drifts: drift > 0 };
}

function ofPassK(tasks: readonly TaskValues[], k: number): Estimate {
  const counts = countsOf(tasks, total);
  const spread = passKDrop(counts, k);
  const baseline = sumOf(counts, ({ b, n }) => passAll(b, n, k)) / counts.length;
  return {
    ...ofShare(tasks.length, baseline, spread),
    p: { drop: spread.p, rise: spread.variance > 0 ? 1 - spread.p : 1 },
  };
}

function ofRatio(tasks: readonly TaskValues[], { aggregation, unit }: Metric): Estimate | NoEstimate {
  const shift = ratioShift(tasks, aggregation.kind === "ratio" && unit !== "rate");
  if (!shift)
    return sumOf(tasks, (task) => sumOf(task.baseline, (term) => term.over)) > 0 ? "no-pairs" : "baseline-lacks";
  // A count is compared at the candidate's number of trials, however many runs the baseline pools.
  const scale = aggregation.kind === "sum" ? sumOf(tasks, (task) => task.candidate.length) : 1;
  const bound = (z: number) =>
    scale *
    ((shift.logarithmic
      ? shift.candidate * Math.exp(z * shift.standardError)
      : shift.candidate + z * shift.standardError) -
      shift.baseline);
  return {
    tasks: tasks.length,
    baseline: shift.baseline * scale,
    candidate: shift.candidate * scale,
    p: { drop: 1 - shift.pIncrease, rise: shift.pIncrease },
    interval: [bound(-zOf(0.95)), bound(zOf(0.95))],
  };
}

function ofQuantile(tasks: readonly TaskValues[], q: number): Estimate {
  const sorted = (...sides: ("baseline" | "candidate")[]) =>
    Float64Array.from(tasks.flatMap((task) => sides.flatMap((side) => task[side].map((term) => term.value)))).sort();
  const [before, after, both] = [sorted("baseline"), sorted("candidate"), sorted("baseline", "candidate")];
  const at = (values: Float64Array, share: number) => values[nearestRank(values.length, share) - 1]!;
  // One extreme value cannot be told from luck, so a maximum is tested by its tail.
  const tested = Math.min(q, 0.95);
  // If the cut equals the largest value, nothing lies above it, so values at the cut count as high.
  const cut = at(both, tested);
  const isLow = (term: Term) => (cut === both.at(-1) ? term.value < cut : term.value <= cut);
  const low = exactTest(countsOf(tasks, (terms) => countOf(terms, isLow)));

  const [ranksBefore, ranksAfter] = [
    quantileRanks(before.length, tested, 0.05),
    quantileRanks(after.length, tested, 0.05),
  ];
  const gap = (rankAfter: number | null, rankBefore: number | null) =>
    rankAfter === null || rankBefore === null ? null : after[rankAfter - 1]! - before[rankBefore - 1]!;
  return {
    tasks: tasks.length,
    baseline: at(before, q),
    candidate: at(after, q),
    p: { drop: low.rise, rise: low.drop },
    interval: [gap(ranksAfter.lower, ranksBefore.upper), gap(ranksAfter.upper, ranksBefore.lower)],
  };
}
