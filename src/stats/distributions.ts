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
