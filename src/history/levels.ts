import { sumOf } from "../model/collections.ts";
import { findUnrest } from "./changes.ts";
import { type Drift, type Effect, logitDrift, proportionalDrift, runEffects } from "./drift.ts";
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
  readonly drift: Drift;
  /** The chance that a merge draws a task's rate afresh. */
  readonly churn: number;
  /** The likeliest fall within those runs, however slight. */
  readonly fall: Step | undefined;
}

/** A bad day of 0.16 logits, about two points, is no dip. This is the variance. */
const ORDINARY_DAY = 0.025;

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
  const runs = runEffects(records);
  const { effects, slope } = runs;
  const { changed, churn } = findUnrest(records);
  const steps = effects.slice(1).map((_, at): Step => {
    const since = at + 1;
    const noise = logitDrift(runs, changed, since) * slope ** 2;
    const [later, earlier] = [levelOf(effects.slice(0, since), noise), levelOf(effects.slice(since), noise)];
    const loss = earlier.level - later.level;
    return { since, loss, score: loss / Math.sqrt(earlier.variance + later.variance) || 0 };
  });
  const [gain] = steps.toSorted((a, b) => a.score - b.score);
  if (gain && -gain.score >= EVIDENT_GAIN) return findLevels(during(records, 0, gain.since));
  const [fall] = steps
    .filter(({ since }) => effects.length - since >= LEAST_SUSTAINED)
    .sort((a, b) => b.score - a.score);
  const step = fall && fall.score >= EVIDENT ? fall.since : undefined;
  const drift = { logit: logitDrift(runs, changed, step), proportional: proportionalDrift(records, step) };
  return { runs: effects.length, drift, churn, fall };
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
    EVIDENT * Math.max(swing, Math.sqrt(low.variance + high.variance + 2 * ORDINARY_DAY * slope ** 2));
  const dips = new Set<number>();
  effects.forEach((after, from) => {
    const end = effects.findIndex((run, at) => at > from && !isBelow(run, after));
    if (end < 0 || effects.slice(from + 1, end).some((run) => !isBelow(run, effects[end]!))) return;
    for (let at = from + 1; at < end; at++) dips.add(at);
  });
  return dips;
}

function levelOf(effects: readonly Effect[], noise: number): Effect {
  const weight = sumOf(effects, ({ variance }) => 1 / (variance + noise));
  return { level: sumOf(effects, ({ level, variance }) => level / (variance + noise)) / weight, variance: 1 / weight };
}
