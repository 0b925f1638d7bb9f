import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { firstWhere } from "../model/collections.ts";

/** Exact one-sided bounds on a proportion (Clopper and Pearson, 1934). */
export function clopperPearson(x: number, n: number, alpha: number): { lower: number; upper: number } {
  return {
    lower: x === 0 ? 0 : betaQuantile(alpha, x, n - x + 1),
    upper: x === n ? 1 : betaQuantile(1 - alpha, x + 1, n - x),
  };
}

/** Wilson's score interval on a proportion, `z` standard errors to each side. `n` need not be whole. */
export function wilson(rate: number, n: number, z: number): { lower: number; upper: number } {
  const centre = (n * rate + z ** 2 / 2) / (n + z ** 2);
  const half = (z * Math.sqrt(n * rate * (1 - rate) + z ** 2 / 4)) / (n + z ** 2);
  return { lower: centre - half, upper: centre + half };
}

/** The 1-based ranks of the order statistics that bound the q-quantile. Null where n is too small to bound it. */
export function quantileRanks(n: number, q: number, alpha: number): { lower: number | null; upper: number | null } {
  // The value of rank r is above the quantile when fewer than r values lie below the quantile.
  const firstRankWith = (enough: (chanceAbove: number) => boolean) =>
    firstWhere(1, n + 1, (rank) => enough(binomialCdf(rank - 1, n, q)));
  const lower = firstRankWith((chance) => chance > alpha) - 1;
  const upper = firstRankWith((chance) => chance >= 1 - alpha);
  return { lower: lower < 1 ? null : lower, upper: upper > n ? null : upper };
}
