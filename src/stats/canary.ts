// An arm has n users, whose means have the average p and the sum of squared deviations S. Users with several trials
// vary less than single trials do, so its effective size is m = n · max(1, n p (1 − p) / (S + 4 max(p, 1 − p)²)). With
// margin δ and level α (`statistics.alpha`):
//     r = 16δ² / (1/m₁ + 1/m₀)        z = √(2 (1 + 1/r) · ln(1 + √(1 + r) / 2α))
//
// [L, U] is Newcombe's interval at that z for the canary's rate less the control's. It promotes when every U < δ. It
// rolls back when some L > 0 and that difference is over δ; for L, the k comparisons share α.
//
// The special cases:
// - Under 100 users in an arm: Never promotes. Rolls back when the arms' Clopper–Pearson bounds at α / 100k are over δ
//   apart.
// - The newest of N trials: Holds when their lower bound at α / 2 is over δ above both the whole control's upper bound
//   and its rate in the same time. Rolls back when that is so at α / Nk, with the control's upper bound at α in place
//   of that rate.
// - "Looks worse": The difference is over its limit, and Newcombe's one-sided bound at α / 5 is above 0.
import { clopperPearson, wilson } from "./bounds.ts";
import { zOf } from "./distributions.ts";
import { type Arm, rateOf } from "./users.ts";

/** One bad event, on both sides, since the stage began. */
export interface Arms {
  readonly canary: Arm;
  readonly control: Arm;
}

export interface CanaryTest {
  readonly decision: "promote" | "hold" | "rollback";
  /** On the canary's rate of bad events less the control's. Null while an arm is empty. */
  readonly interval: readonly [lower: number, upper: number] | null;
}

/** The interval is asymptotic, so a smaller arm is never promoted, and only exact bounds roll it back. */
export const FEWEST_PER_ARM = 100;

/** Past this many, a forecast only says that the difference is too close to the margin to call. */
const LONGEST_FORECAST = 1e6;

const sizeOf = ({ n, effective = n }: Arm) => effective;
const excessOf = ({ canary, control }: Arms) => rateOf(canary) - rateOf(control);

/** The width, in standard errors, of a normal-mixture boundary that holds at every look at once. */
export function anytimeZ({ canary, control }: Arms, margin: number, alpha: number): number {
  const r = (16 * margin ** 2) / (1 / sizeOf(canary) + 1 / sizeOf(control));
  return Math.sqrt(2 * (1 + 1 / r) * Math.log(1 + Math.sqrt(1 + r) / (2 * alpha)));
}

/** Newcombe's interval for the canary's rate less the control's, from the two Wilson intervals. */
function newcombe(arms: Arms, z: number): readonly [lower: number, upper: number] {
  const reach = (arm: Arm) => {
    const rate = rateOf(arm);
    const { lower, upper } = wilson(rate, sizeOf(arm), z);
    return { below: rate - lower, above: upper - rate };
  };
  const [a, b] = [reach(arms.canary), reach(arms.control)];
  return [excessOf(arms) - Math.hypot(a.below, b.above), excessOf(arms) + Math.hypot(a.above, b.below)];
}

/**
 * Keeps no state, and may be asked as often as traffic arrives. Any one of `checks` can roll back, so they share
 * `alpha` for that; a promotion needs them all, so for that each has the whole.
 */
export function testCanary(arms: Arms, margin: number, alpha: number, checks = 1): CanaryTest {
  const { canary, control } = arms;
  const fewest = Math.min(canary.n, control.n);
  if (fewest === 0) return { decision: "hold", interval: null };
  const [lower] = newcombe(arms, anytimeZ(arms, margin, alpha / checks));
  const [, upper] = newcombe(arms, anytimeZ(arms, margin, alpha));
  const interval = [lower, upper] as const;
  const worse = lower > 0 && excessOf(arms) > margin;
  if (fewest >= FEWEST_PER_ARM) return { decision: worse ? "rollback" : upper < margin ? "promote" : "hold", interval };
  // A small arm can be looked at once at each size, so the sizes share the level.
  const bounds = ({ bad, n }: Arm) => clopperPearson(bad, n, alpha / checks / FEWEST_PER_ARM);
  return { decision: worse && bounds(canary).lower > bounds(control).upper + margin ? "rollback" : "hold", interval };
}

/** Whether the canary is worse by more than the margin, and by more than noise at one look. It is enough to hold. */
export function looksWorse(arms: Arms, margin: number, alpha: number): boolean {
  if (arms.canary.n === 0 || arms.control.n === 0) return false;
  // A promotion asks this of several events at once.
  return excessOf(arms) > margin && newcombe(arms, zOf(1 - alpha / 5))[0] > 0;
}

/** About how many more of the canary's users would decide, if both rates and the split stay as they are. */
export function trafficToDecide(arms: Arms, margin: number, alpha: number, checks = 1): number | null {
  const { canary, control } = arms;
  if (canary.n === 0 || control.n === 0) return null;
  for (let more = 10; more <= LONGEST_FORECAST; more = Math.ceil(more * 1.05)) {
    const growth = 1 + more / canary.n;
    const grown = (arm: Arm) => ({ bad: arm.bad * growth, n: arm.n * growth, effective: sizeOf(arm) * growth });
    const { decision } = testCanary({ canary: grown(canary), control: grown(control) }, margin, alpha, checks);
    if (decision !== "hold") return Number(more.toPrecision(2));
  }
  return null;
}
