import gammaln from "@stdlib/math-base-special-gammaln";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";

/** Φ. */
export function phi(z: number): number {
  return normalCdf(z, 0, 1);
}

/** The z with `p` of the standard normal below it. */
export function zOf(p: number): number {
  return normalQuantile(p, 0, 1);
}

function logChoose(n: number, k: number): number {
  return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
}

/** The chances of `first`, `first + 1`, … */
export interface Counts {
  readonly first: number;
  readonly chances: Float64Array;
}

/** How many of `successes` among `total` fall among `drawn`. */
export function hypergeometric(total: number, successes: number, drawn: number): Counts {
  const first = Math.max(0, drawn - (total - successes));
  const chances = Float64Array.from({ length: Math.min(drawn, successes) - first + 1 }, (_, offset) => {
    const x = first + offset;
    return Math.exp(logChoose(successes, x) + logChoose(total - successes, drawn - x) - logChoose(total, drawn));
  });
  return { first, chances };
}

/** Tails this thin change no decision, and dropping them keeps large suites fast. */
const NEGLIGIBLE = 1e-30;

const ZERO: Counts = { first: 0, chances: Float64Array.of(1) };

function add(a: Counts, b: Counts): Counts {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  for (let i = 0; i < a.chances.length; i++) {
    const chance = a.chances[i]!;
    for (let j = 0; j < b.chances.length; j++) chances[i + j]! += chance * b.chances[j]!;
  }
  const from = chances.findIndex((chance) => chance >= NEGLIGIBLE);
  const to = chances.findLastIndex((chance) => chance >= NEGLIGIBLE);
  return { first: a.first + b.first + from, chances: chances.subarray(from, to + 1) };
}

/** The sum of independent counts, each taken a number of times. */
export function sumOfCounts(terms: readonly (readonly [Counts, times: number])[]): Counts {
  let sum = ZERO;
  for (const [counts, times] of terms) {
    // By doubling, so that ten thousand like tasks cost fourteen steps.
    let power = counts;
    for (let left = times; left > 0; left >>= 1) {
      if (left & 1) sum = add(sum, power);
      if (left > 1) power = add(power, power);
    }
  }
  return sum;
}

export function chanceWithin({ first, chances }: Counts, low: number, high: number): number {
  const inside = chances.subarray(Math.max(0, low - first), Math.max(0, high - first + 1));
  return inside.length === chances.length
    ? 1
    : Math.min(
        1,
        inside.reduce((sum, chance) => sum + chance, 0),
      );
}
