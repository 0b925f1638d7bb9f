// Drift is what moves a whole run, such as a provider's bad day. It shows as runs that differ by more than their trials
// explain. Ten runs say little about it, so every size is weighed by how well it fits and how usual it is, and the
// allowance lies towards the high end of what is left. Otherwise a large suite, whose drift outweighs its trial noise,
// would block falsely whenever its past runs happened to agree.
import { sumOf } from "../model/collections.ts";
import type { TaskRecord } from "./rates.ts";

/** The variance, in logits, of what moves a whole run, as each kind of harm sees it. */
export interface Drift {
  readonly logit: number;
  /** With most weight on the reliable tasks, which a flaky backend moves and a shift in logit does not. */
  readonly proportional: number;
}

/** How far a run lies above its tasks' usual rates, and the variance that trial noise gives that. */
export interface Effect {
  readonly level: number;
  readonly variance: number;
}

interface RunEffects {
  readonly effects: readonly Effect[];
  /** How far the level moves for one logit. */
  readonly slope: number;
}

// These are set by simulation: bench/history.mjs measures what they give.
/** The usual drift in logits, where no task has changed outright, one has, or more have. */
const USUAL_DRIFTS = [0.035, 0.15, 0.3];
const USUAL_ON_RELIABLE = 0.12;
/** The least that is allowed where drift cannot be measured. */
const LEAST_UNMEASURED = 0.1;
/** A variance whose log is uncertain by V has, at 2.5 standard errors, the tail of one that is exp(1.8 V) times larger. */
const TAIL = 1.8;

/** The sizes that are tried, from 0.02 to 1.7 logits. */
const SIZES = Array.from({ length: 40 }, (_, step) => 0.02 * 1.12 ** step);

export function scaled({ logit, proportional }: Drift, factor: number): Drift {
  return { logit: logit * factor, proportional: proportional * factor };
}

/** How much one failure of a task says about a proportional drop of a tenth. */
export function proportionalWeight(rate: number): number {
  return Math.log((1 - 0.9 * rate) / (0.9 * (1 - rate)));
}

export function runEffects(records: readonly TaskRecord[], weigh = (_rate: number) => 1): RunEffects {
  const sums = (records[0]?.trials ?? []).map(() => ({ tasks: 0, level: 0, variance: 0 }));
  let [slope, counted] = [0, 0];
  for (const { good, trials } of records) {
    const all = sumOf(trials, (count) => count);
    // A task that only one run has says nothing about how runs differ.
    if (trials.includes(all)) continue;
    const rate = sumOf(good, (count) => count) / all;
    const spread = (rate * (1 - rate) * all) / (all - 1);
    const weight = weigh((rate * all + 0.5) / (all + 1));
    slope += weight * spread;
    counted++;
    sums.forEach((sum, run) => {
      if (trials[run] === 0) return;
      sum.tasks++;
      sum.level += weight * (good[run]! / trials[run]! - rate);
      sum.variance += (weight ** 2 * spread) / trials[run]!;
    });
  }
  const effects = sums.map(({ tasks, level, variance }) =>
    tasks > 0 ? { level: level / tasks, variance: variance / tasks ** 2 + 1e-12 } : { level: 0, variance: 1 },
  );
  return { effects, slope: slope / Math.max(1, counted) };
}

/** A suite whose tasks change from merge to merge is taken to drift more. `step` is a known move of the level. */
export function logitDrift(runs: RunEffects, changed: number, step: number | undefined): number {
  return allowance(runs, USUAL_DRIFTS[Math.min(changed, USUAL_DRIFTS.length - 1)]!, step);
}

export function proportionalDrift(records: readonly TaskRecord[], step: number | undefined): number {
  return allowance(runEffects(records, proportionalWeight), USUAL_ON_RELIABLE, step);
}

function allowance({ effects, slope }: RunEffects, usual: number, step: number | undefined): number {
  const { squares, freedom } = scatterOf(effects, step);
  // Without two runs to compare, there is only the high end of the usual.
  if (slope === 0 || freedom <= 0) return Math.max(LEAST_UNMEASURED, 2 * usual) ** 2;
  // A run with few trials must not decide how noisy the others are.
  const noise = effects.length / sumOf(effects, ({ variance }) => slope ** 2 / variance);
  const fits = SIZES.map((size) => {
    const logVariance = Math.log(noise + size ** 2);
    // The prior is half of Student's t with 2 degrees of freedom, on sizes that are spaced by a ratio.
    const logPrior = Math.log(size) - 1.5 * Math.log1p((size / usual) ** 2 / 2);
    return { logVariance, fit: logPrior - (freedom * logVariance + squares / slope ** 2 / (noise + size ** 2)) / 2 };
  });
  const best = Math.max(...fits.map(({ fit }) => fit));
  const moment = (power: number) => sumOf(fits, ({ logVariance, fit }) => Math.exp(fit - best) * logVariance ** power);
  const mean = moment(1) / moment(0);
  return Math.exp(mean + TAIL * (moment(2) / moment(0) - mean ** 2)) - noise;
}

/** How the runs scatter about a level on each side of `step`, or else about a line, so that a real loss is no drift. */
function scatterOf(effects: readonly Effect[], step: number | undefined): { squares: number; freedom: number } {
  const isLine = step === undefined && effects.length > 2;
  const points = effects.map(({ level, variance }, age) => ({
    x: isLine ? age : Number(age < (step ?? 0)),
    y: level,
    weight: 1 / variance,
  }));
  const weight = sumOf(points, (point) => point.weight);
  const meanOf = (of: (x: number, y: number) => number) =>
    sumOf(points, (point) => point.weight * of(point.x, point.y)) / weight;
  const [midX, midY] = [meanOf((x) => x), meanOf((_, y) => y)];
  const spreadX = meanOf((x) => (x - midX) ** 2);
  const rise = spreadX > 0 ? meanOf((x, y) => (x - midX) * (y - midY)) / spreadX : 0;
  return {
    squares: points.length * meanOf((x, y) => (y - midY - rise * (x - midX)) ** 2),
    freedom: points.length - (spreadX > 0 ? 2 : 1),
  };
}
