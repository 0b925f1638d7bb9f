// How a run is tested against the history:
// 1. Each task has a rate, on a grid of 40. The prior is fitted to the suite. At each merge a task's rate stays, or is
//    drawn afresh: for 1% of tasks, or for 15% or 50% where that run fits far better so, as after a new model.
// 2. Two kinds of harm are tried, at 11 sizes each. One scales every rate down, and shows on reliable tasks. The other
//    shifts every rate in logit, and shows on the rest. The score is the root of twice the best log likelihood ratio.
// 3. Drift is allowed for. The past runs tell how far a whole run moves by itself (drift.ts), and the score shrinks by
//    as much.
// 4. The score gives a p-value, which takes the paired test's place in the table of docs/statistics.md, with the same
//    shares of `alpha`. It is calibrated by simulation and is not exact.
// 5. Main's level is checked for a step. A clear gain ends the older runs (levels.ts), and a fall is erosion if the
//    candidate confirms it (gate/erosion.ts).
// 6. A reliable task that fails every trial is dead. That blocks, unless tasks collapse on main as a habit (changes.ts).
//    A task that never changed is judged by its whole record, wherever the level moved (steady.ts).
import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { groupBy, sumOf } from "../model/collections.ts";
import { phi } from "../stats/distributions.ts";
import { type Drift, proportionalWeight } from "./drift.ts";
import { type Belief, byCounts, dot, likelihoodAt, RATES } from "./rates.ts";

/** One task: what history expects of it, and the candidate's `good` trials of `trials`. */
export interface Observed {
  readonly belief: Belief;
  readonly good: number;
  readonly trials: number;
}

/** A way in which an agent gets worse: every task's rate after a change of some size. */
export type Harm = (rate: number, size: number) => number;

/** Every trial runs a new risk. It shows most on reliable tasks. */
export const inProportion: Harm = (rate, size) => rate * Math.exp(-size);

/** Every task gets harder. It shows most on tasks that pass half of the time. */
export const inLogit: Harm = (rate, size) => rate / (rate + (1 - rate) * Math.exp(size));

/** Gives, for a task, the log of how much likelier its results are under each of some changes than under none. */
export function logRatios(changes: readonly ((rate: number) => number)[]): (task: Observed) => Float64Array {
  const rates = [RATES, ...changes.map((change) => RATES.map(change))];
  const likelihoods = byCounts((good, trials) => rates.map((changed) => likelihoodAt(changed, good, trials)));
  const known = new WeakMap<Belief, (good: number, trials: number) => Float64Array>();
  const ratiosOf = ({ next }: Belief) =>
    byCounts((good, trials) => {
      const all = likelihoods(good, trials);
      const unchanged = dot(next, all[0]!);
      const ratios = new Float64Array(changes.length);
      for (let at = 0; at < changes.length; at++) ratios[at] = Math.log(dot(next, all[at + 1]!) / unchanged);
      return ratios;
    });
  return ({ belief, good, trials }) => {
    if (!known.has(belief)) known.set(belief, ratiosOf(belief));
    return known.get(belief)!(good, trials);
  };
}

/** From about one point to nearly all. Each is 1.6 times the last, which loses at most 3% of a z. */
const SIZES = Array.from({ length: 11 }, (_, step) => 1.6 ** step);
const ladder = logRatios([
  ...SIZES.map((size) => (rate: number) => inProportion(rate, 0.015 * size)),
  ...SIZES.map((size) => (rate: number) => inLogit(rate, 0.08 * size)),
]);

// These three are set by simulation: bench/history.mjs measures what they give.
/** A few failures of reliable tasks go a long way, so proportional harm needs this many standard errors more. */
const PROPORTIONAL_HANDICAP = 0.35;
/** Reliable tasks also fail when tasks only trade difficulty, so the evidence from the total may lag by only this much. */
const PROPORTIONAL_LEAD = 1.5;
/** A score is the best of many harms, under a model that is only near the truth. So it is divided by this. */
const CAUTION = 1.18;

/** One failure in 40 trials is reliable, and two are not. */
const RELIABLE = 0.965;

/** How many standard errors the candidate lies below history: the root of the likelihood ratio of the best harm. */
export function dropScore(tasks: readonly Observed[], drift: Drift): number {
  const sums = new Float64Array(2 * SIZES.length);
  let [information, shared, own] = [0, 0, 0];
  for (const task of tasks) {
    const ratios = ladder(task);
    for (let at = 0; at < sums.length; at++) sums[at]! += ratios[at]!;
    const { mean } = task.belief;
    const variance = (task.trials * mean * (1 - mean)) / (1 + task.trials / (task.belief.trials + 1));
    const weight = proportionalWeight(mean);
    information += variance;
    shared += weight * variance;
    own += weight ** 2 * variance;
  }
  const scoreOf = (ratios: Float64Array, widening: number) => Math.sqrt((2 * Math.max(0, ...ratios)) / (1 + widening));
  const logit = scoreOf(sums.subarray(SIZES.length), drift.logit * information);
  const proportional = scoreOf(sums.subarray(0, SIZES.length), own > 0 ? (drift.proportional * shared ** 2) / own : 0);
  return Math.max(logit, Math.min(proportional - PROPORTIONAL_HANDICAP, logit + PROPORTIONAL_LEAD));
}

/** The chance of such a score if nothing changed. */
export function chanceOfScore(score: number): number {
  return phi(-score / CAUTION);
}

export function isReliable({ mean, good, trials }: Belief): boolean {
  return mean >= RELIABLE || (good === trials && mean >= 0.9);
}

const allFail = byCounts((_, trials) => RATES.map((rate) => (1 - rate) ** trials));

/**
 * The reliable tasks that failed every one of at least `least` trials. `byLuck` is the chance of so many from trial
 * noise alone, and `p` adds the tasks that collapse at an ordinary merge.
 */
export function deadTasks<Task extends Observed>(tasks: readonly Task[], least: number) {
  const reliable = tasks.filter(({ belief }) => isReliable(belief));
  const dead = reliable.filter(({ good, trials }) => good === 0 && trials >= least);
  if (dead.length === 0) return { dead, p: 1, byLuck: 1 };
  const failures = dead.reduce((fewest, { trials }) => Math.min(fewest, trials), Infinity);
  const alike = groupBy(reliable, ({ belief }) => belief);
  const chanceUnder = (rates: "settled" | "churned") => {
    const expected = sumOf(alike, ([belief, { length }]) => length * dot(belief[rates], allFail(0, failures)));
    return binomialCdf(reliable.length - dead.length, reliable.length, 1 - expected / reliable.length);
  };
  return { dead, p: chanceUnder("churned"), byLuck: chanceUnder("settled") };
}
