/** The chance that k of a task's trials, drawn without replacement, all succeeded: C(c,k)/C(m,k) (Yao et al., 2024). */
export function passAll(successes: number, trials: number, k: number): number {
  if (successes < k) return 0;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= (successes - drawn) / (trials - drawn);
  return chance;
}
