// Which test each metric gets:
// - Shares of trials: Exact, over every way to deal each task's successes to the two sides. At one trial a task this is
//   McNemar's test.
// - `pass^k`: Normal, with the variance under the same draw.
// - Cost or calls per valid success: Normal, on the logarithm of the ratio.
// - Means, counts, and rates of calls or failures: Normal, on the difference, with the trial as the unit.
// - p50, p95: Exact, on how many trials lie above the pooled quantile. A p95 needs 59 valid successes a side, or is
//   inconclusive. `max` is tested as a p95.
//
// Distributions such as `duration_ms.p95` are compared only on tasks that both sides solved validly.
import { sumOf } from "../model/collections.ts";
import { phi } from "./distributions.ts";

/** A trial's share of a ratio's numerator and denominator. For a plain mean, `over` is 1. */
export interface Term {
  readonly value: number;
  readonly over: number;
}

export interface TaskTerms {
  readonly baseline: readonly Term[];
  readonly candidate: readonly Term[];
}

type Side = keyof TaskTerms;

/** Means with tasks weighted equally. */
function meansOf(tasks: readonly TaskTerms[], side: Side): Term {
  const mean = (key: keyof Term) =>
    sumOf(tasks, (task) => sumOf(task[side], (term) => term[key]) / task[side].length) / tasks.length;
  return { value: mean("value"), over: mean("over") };
}

/** The standard error of the difference in a linearised score, from its spread within each task over both sides. */
function standardError(tasks: readonly TaskTerms[], score: (term: Term, side: Side) => number): number {
  const spread = sumOf(tasks, ({ baseline, candidate }) => {
    const scores = [...baseline.map((t) => score(t, "baseline")), ...candidate.map((t) => score(t, "candidate"))];
    const mean = sumOf(scores, (u) => u) / scores.length;
    const variance = sumOf(scores, (u) => (u - mean) ** 2) / (scores.length - 1);
    return variance * (1 / baseline.length + 1 / candidate.length);
  });
  return Math.sqrt(spread) / tasks.length;
}

export interface RatioShift {
  readonly baseline: number;
  readonly candidate: number;
  /** Of the difference, or of the logarithm of candidate over baseline. */
  readonly standardError: number;
  readonly logarithmic: boolean;
  /** The chance of so large an increase, if nothing changed. */
  readonly pIncrease: number;
}

/**
 * Compares Σvalue/Σover between the sides by the delta method. Undefined when a side has no denominator.
 * `logarithmic` suits amounts such as cost per success; it needs both sides above zero.
 */
export function ratioShift(tasks: readonly TaskTerms[], preferLogarithmic: boolean): RatioShift | undefined {
  const means = { baseline: meansOf(tasks, "baseline"), candidate: meansOf(tasks, "candidate") };
  if (!(means.baseline.over > 0 && means.candidate.over > 0)) return undefined;
  const baseline = means.baseline.value / means.baseline.over;
  const candidate = means.candidate.value / means.candidate.over;
  const logarithmic = preferLogarithmic && baseline > 0 && candidate > 0;
  const pooledOver = (means.baseline.over + means.candidate.over) / 2;
  const pooled = (means.baseline.value + means.candidate.value) / 2 / pooledOver;
  const error = standardError(tasks, ({ value, over }, side) =>
    logarithmic ? value / means[side].value - over / means[side].over : (value - pooled * over) / pooledOver,
  );
  const shift = logarithmic ? Math.log(candidate / baseline) : candidate - baseline;
  const pIncrease = Math.abs(shift) < 1e-12 ? 0.5 : phi(-shift / error);
  return { baseline, candidate, standardError: error, logarithmic, pIncrease };
}
