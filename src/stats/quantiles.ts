/** The 1-based rank of the q-quantile of n values. */
export function nearestRank(n: number, q: number): number {
  // Without the slack, 0.95 × 20 is a hair over 19.
  return Math.max(1, Math.ceil(n * q - 1e-9));
}
