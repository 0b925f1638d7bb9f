import { entryOf, groupBy, sumOf } from "../model/collections.ts";

/** One task on the base branch: its good trials, and all its trials, in each run. Newest first. */
export interface TaskRecord {
  readonly good: readonly number[];
  readonly trials: readonly number[];
}

/** What history says of one task's chance of success. Tasks with equal records share one. */
export interface Belief {
  /** How likely each of `RATES` is after the last run. */
  readonly settled: Float64Array;
  /** The same, allowing that the next merge changes the task. */
  readonly next: Float64Array;
  /** The same, allowing only for as much change as the base branch has shown. */
  readonly churned: Float64Array;
  readonly mean: number;
  /** The counts since the task last changed. */
  readonly good: number;
  readonly trials: number;
}

const POINTS = 40;

/** The rates that a task may have. They lie closer near 0 and 1, so that equal weights are Jeffreys' prior. */
export const RATES = Float64Array.from(
  { length: POINTS },
  (_, at) => Math.sin((Math.PI * (at + 0.5)) / (2 * POINTS)) ** 2,
);

/** The shares of tasks that one merge may change outright, as a new model does, and how usual each is. */
const UPHEAVALS = [
  { share: 0.01, usual: 0.98 },
  { share: 0.15, usual: 0.015 },
  { share: 0.5, usual: 0.005 },
];
export const ORDINARY_MERGES = UPHEAVALS.slice(0, 1);

/** The loops over rates are written out, since they run for every task in every run. */
export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < POINTS; at++) sum += a[at]! * b[at]!;
  return sum;
}

function blend(a: Float64Array, b: Float64Array, shareOfB: number, into = new Float64Array(POINTS)): Float64Array {
  for (let at = 0; at < POINTS; at++) into[at] = a[at]! * (1 - shareOfB) + b[at]! * shareOfB;
  return into;
}

function update(weights: Float64Array, likelihood: Float64Array): Float64Array {
  const total = dot(weights, likelihood);
  for (let at = 0; at < POINTS; at++) weights[at]! *= likelihood[at]! / total;
  return weights;
}

/** The chance of these counts at each rate, relative to the best rate of all, so that many trials do not underflow. */
export function likelihoodAt(rates: Float64Array, good: number, trials: number): Float64Array {
  const logChance = (rate: number) =>
    (good > 0 ? good * Math.log(rate) : 0) + (good < trials ? (trials - good) * Math.log1p(-rate) : 0);
  const best = logChance(good / trials);
  return rates.map((rate) => Math.max(1e-300, Math.exp(logChance(rate) - best)));
}

/** Remembers a function of a task's counts, of which a suite has few different ones. */
export function byCounts<T>(make: (good: number, trials: number) => T): (good: number, trials: number) => T {
  const made: T[][] = [];
  return (good, trials) => ((made[trials] ??= [])[good] ??= make(good, trials));
}

const likelihoodOf = byCounts((good, trials) => likelihoodAt(RATES, good, trials));
const JEFFREYS = new Float64Array(POINTS).fill(1 / POINTS);
const total = (counts: readonly number[]) => sumOf(counts, (count) => count);

/** How rates are spread over this suite. A fixed prior would pull every task of an easy suite down, and hide a drop. */
function suitePrior(records: readonly TaskRecord[]): Float64Array {
  const alike = groupBy(records, ({ good, trials }) => likelihoodOf(total(good), total(trials)));
  let prior: Float64Array = JEFFREYS;
  // A few steps of expectation-maximisation. Jeffreys' prior counts as two more tasks, and keeps every rate possible.
  for (let step = 0; step < 4; step++) {
    const fitted = JEFFREYS.map((weight) => (2 * weight) / (records.length + 2));
    for (const [likelihood, { length }] of alike) {
      const scale = length / (records.length + 2) / dot(prior, likelihood);
      for (let at = 0; at < POINTS; at++) fitted[at]! += scale * prior[at]! * likelihood[at]!;
    }
    prior = fitted;
  }
  return prior;
}

/** Follows each task's rate through the runs, oldest first. At each merge it stays, or is drawn afresh. */
export function fitBeliefs(records: readonly TaskRecord[], churn: number, merges = UPHEAVALS): Belief[] {
  const prior = suitePrior(records);
  const fresh = byCounts((good, trials) => dot(prior, likelihoodOf(good, trials)));
  const distinct = new Map<
    string,
    { record: TaskRecord; tasks: number; settled: Float64Array<ArrayBuffer>; good: number; trials: number }
  >();
  const states = records.map((record) => {
    const start = () => ({ record, tasks: 0, settled: prior.slice(), good: 0, trials: 0 });
    const state = entryOf(distinct, String.fromCharCode(...record.good, ...record.trials), start);
    state.tasks++;
    return state;
  });
  for (let run = (records[0]?.trials.length ?? 0) - 1; run >= 0; run--) {
    const seen = [...distinct.values()]
      .filter(({ record }) => record.trials[run]! > 0)
      .map((state) => {
        const [good, trials] = [state.record.good[run]!, state.record.trials[run]!];
        return {
          state,
          good,
          trials,
          ifKept: dot(state.settled, likelihoodOf(good, trials)),
          ifFresh: fresh(good, trials),
        };
      });
    const fits = merges.map(
      ({ share, usual }) =>
        Math.log(usual) +
        sumOf(seen, ({ state, ifKept, ifFresh }) => state.tasks * Math.log((1 - share) * ifKept + share * ifFresh)),
    );
    const { share } = merges[fits.indexOf(Math.max(...fits))]!;
    for (const { state, good, trials, ifKept, ifFresh } of seen) {
      update(blend(state.settled, prior, share, state.settled), likelihoodOf(good, trials));
      const changed = share * ifFresh > (1 - share) * ifKept;
      state.good = good + (changed ? 0 : state.good);
      state.trials = trials + (changed ? 0 : state.trials);
    }
  }
  const beliefs = new Map(
    [...distinct.values()].map((state): [unknown, Belief] => {
      const { settled, good, trials } = state;
      const next = blend(settled, prior, UPHEAVALS[0]!.share);
      const churned = churn > 0 ? blend(settled, prior, churn) : settled;
      return [state, { settled, next, churned, mean: dot(settled, RATES), good, trials }];
    }),
  );
  return states.map((state) => beliefs.get(state)!);
}
