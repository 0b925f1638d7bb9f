import { sumOf } from "../model/collections.ts";
import type { TaskRecord } from "./rates.ts";

/** A point in the base branch's runs at which its success moved. */
export interface Step {
  /** How many runs have come since. */
  readonly since: number;
  /** The earlier level less the later one, and that in standard errors. */
  readonly loss: number;
  readonly score: number;
}

interface Levels {
  /** How many of the newest runs count. A gain that stands out from noise sets a new level, and ends the older one. */
  readonly runs: number;
  /** The variance, in logits, of what moves a whole run, such as a provider's bad day. */
  readonly drift: number;
  /** The likeliest fall within those runs, however slight. */
  readonly fall: Step | undefined;
}

/** Before its own runs tell, a suite is taken to drift by 0.16 logits, about two points. This is the variance. */
const USUAL_DRIFT = 0.025;
/** How far suites differ in that. */
const DRIFT_SPREAD = 0.04;

/** A step of this many standard errors is taken as a fact. Luck gives one in about a hundred histories. */
export const EVIDENT = 3;
/** A gain ends the older runs, and a false one holds every change to main's luckiest run. So it must show more. */
const EVIDENT_GAIN = 3.5;

/** One run may have been lucky, so it takes two to set a level that must be kept. */
const LEAST_SUSTAINED = 2;

/** Half of all normal errors are smaller than this many standard errors. */
const MEDIAN_DEVIATION = 0.6745;

/** The records of the runs from `from` up to `to`. */
export function during(records: readonly TaskRecord[], from: number, to: number): readonly TaskRecord[] {
  if (from === 0 && to >= (records[0]?.trials.length ?? 0)) return records;
  return records.map(({ good, trials }) => ({ good: good.slice(from, to), trials: trials.slice(from, to) }));
}

export function findLevels(records: readonly TaskRecord[]): Levels {
  const { effects, slope } = runEffects(records);
  const steps = effects.slice(1).map((_, at): Step => {
    const since = at + 1;
    const noise = driftOf(effects, slope, since) * slope ** 2;
    const [later, earlier] = [levelOf(effects.slice(0, since), noise), levelOf(effects.slice(since), noise)];
    const loss = earlier.level - later.level;
    return { since, loss, score: loss / Math.sqrt(earlier.variance + later.variance) || 0 };
  });
  const [gain] = steps.toSorted((a, b) => a.score - b.score);
  if (gain && -gain.score >= EVIDENT_GAIN) return findLevels(during(records, 0, gain.since));
  const [fall] = steps
    .filter(({ since }) => effects.length - since >= LEAST_SUSTAINED)
    .sort((a, b) => b.score - a.score);
  const drift = driftOf(effects, slope, fall && fall.score >= EVIDENT ? fall.since : undefined);
  return { runs: effects.length, drift, fall };
}

/**
 * The runs that lie evidently below both the run before them and the run after, as in an outage or under a merge that
 * was reverted. Their two steps would pass for drift, or the recovery for a gain, and either would hide a drop.
 */
export function findDips(records: readonly TaskRecord[]): Set<number> {
  const { effects, slope } = runEffects(records);
  const jumps = effects.slice(1).map(({ level }, at) => Math.abs(level - effects[at]!.level));
  // The median jump is not moved by the dips themselves, and keeps the low runs of a suite that always swings.
  const swing = jumps.sort((a, b) => a - b)[Math.floor((jumps.length - 1) / 2)]! / MEDIAN_DEVIATION;
  const isBelow = (low: Effect, high: Effect) =>
    high.level - low.level >=
    EVIDENT * Math.max(swing, Math.sqrt(low.variance + high.variance + 2 * USUAL_DRIFT * slope ** 2));
  const dips = new Set<number>();
  effects.forEach((after, from) => {
    const end = effects.findIndex((run, at) => at > from && !isBelow(run, after));
    if (end < 0 || effects.slice(from + 1, end).some((run) => !isBelow(run, effects[end]!))) return;
    for (let at = from + 1; at < end; at++) dips.add(at);
  });
  return dips;
}

/** How far a run lies above its tasks' usual rates, and the variance that trial noise gives that. */
interface Effect {
  readonly level: number;
  readonly variance: number;
}

/** `slope` is how far the success rate moves for one logit. */
function runEffects(records: readonly TaskRecord[]): { effects: Effect[]; slope: number } {
  const sums = (records[0]?.trials ?? []).map(() => ({ tasks: 0, level: 0, variance: 0 }));
  let [slope, counted] = [0, 0];
  for (const { good, trials } of records) {
    const all = sumOf(trials, (count) => count);
    // A task that only one run has says nothing about how runs differ.
    if (trials.includes(all)) continue;
    const rate = sumOf(good, (count) => count) / all;
    const spread = (rate * (1 - rate) * all) / (all - 1);
    slope += spread;
    counted++;
    sums.forEach((sum, run) => {
      if (trials[run] === 0) return;
      sum.tasks++;
      sum.level += good[run]! / trials[run]! - rate;
      sum.variance += spread / trials[run]!;
    });
  }
  const effects = sums.map(({ tasks, level, variance }) =>
    tasks > 0 ? { level: level / tasks, variance: variance / tasks ** 2 + 1e-12 } : { level: 0, variance: 1 },
  );
  return { effects, slope: slope / Math.max(1, counted) };
}

function levelOf(effects: readonly Effect[], noise: number): Effect {
  const weight = sumOf(effects, ({ variance }) => 1 / (variance + noise));
  return { level: sumOf(effects, ({ level, variance }) => level / (variance + noise)) / weight, variance: 1 / weight };
}

/**
 * From the differences between neighbouring runs, which a slow trend hardly touches, less the one at `step`. Ten small
 * runs say little about drift, so the estimate is drawn towards the usual as far as it is uncertain.
 */
function driftOf(effects: readonly Effect[], slope: number, step: number | undefined): number {
  const pairs = effects.flatMap((older, at) => (at === 0 || at === step ? [] : [[effects[at - 1]!, older] as const]));
  if (pairs.length === 0 || slope === 0) return USUAL_DRIFT;
  const inLogits = (of: (a: Effect, b: Effect) => number) =>
    sumOf(pairs, ([a, b]) => of(a, b)) / (2 * pairs.length * slope ** 2);
  const noise = inLogits((a, b) => a.variance + b.variance);
  const measured = inLogits((a, b) => (a.level - b.level) ** 2) - noise;
  const trust = DRIFT_SPREAD ** 2 / (DRIFT_SPREAD ** 2 + (3 * (noise + USUAL_DRIFT) ** 2) / pairs.length);
  return Math.max(0, USUAL_DRIFT + trust * (measured - USUAL_DRIFT));
}
