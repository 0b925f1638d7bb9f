/** The chance that k of a task's trials, drawn without replacement, all succeeded: C(c,k)/C(m,k) (Yao et al., 2024). */
export function passAll(successes: number, trials: number, k: number): number {
  if (successes < k) return 0;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= (successes - drawn) / (trials - drawn);
  return chance;
}

/** The 1-based rank of the q-quantile of n values. */
export function nearestRank(n: number, q: number): number {
  // Without the slack, a product that should be whole can round up: 0.07 × 100 is a hair over 7.
  return Math.max(1, Math.ceil(n * q - 1e-9));
}
