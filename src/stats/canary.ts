import { wilson } from "./bounds.ts";

/** Cumulative counts of one bad event, with one observation for each user or conversation. */
export interface Arms {
  readonly canary: Arm;
  readonly control: Arm;
}

export interface Arm {
  readonly bad: number;
  readonly n: number;
}

export interface CanaryTest {
  readonly decision: "promote" | "hold" | "rollback";
  /** On the canary's rate of bad events less the control's. Null while an arm is empty. */
  readonly interval: readonly [lower: number, upper: number] | null;
}

/** The bounds are asymptotic, so nothing is decided on a smaller arm. */
export const FEWEST_PER_ARM = 100;

/** Past this many, a forecast only says that the difference is too close to the margin to call. */
const LONGEST_FORECAST = 1e6;

/** The width, in standard errors, of a normal-mixture boundary that holds at every look at once. */
export function anytimeZ({ canary, control }: Arms, margin: number, alpha: number): number {
  const r = (16 * margin ** 2) / (1 / canary.n + 1 / control.n);
  return Math.sqrt(2 * (1 + 1 / r) * Math.log(1 + Math.sqrt(1 + r) / (2 * alpha)));
}

/** Newcombe's interval for the canary's rate less the control's, from the two Wilson intervals. */
export function newcombe({ canary, control }: Arms, z: number): readonly [lower: number, upper: number] {
  const reach = ({ bad, n }: Arm) => {
    const rate = bad / n;
    const { lower, upper } = wilson(rate, n, z);
    return { rate, below: rate - lower, above: upper - rate };
  };
  const [a, b] = [reach(canary), reach(control)];
  const difference = a.rate - b.rate;
  return [difference - Math.hypot(a.below, b.above), difference + Math.hypot(a.above, b.below)];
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
  const worse = lower > 0 && canary.bad / canary.n - control.bad / control.n > margin;
  const decision = fewest < FEWEST_PER_ARM ? "hold" : worse ? "rollback" : upper < margin ? "promote" : "hold";
  return { decision, interval: [lower, upper] };
}

/** About how many more canary observations would decide, if both rates and the split stay as they are. */
export function trafficToDecide(arms: Arms, margin: number, alpha: number, checks = 1): number | null {
  const { canary, control } = arms;
  if (canary.n === 0 || control.n === 0) return null;
  for (let more = 10; more <= LONGEST_FORECAST; more = Math.ceil(more * 1.05)) {
    const growth = 1 + more / canary.n;
    const grown = ({ bad, n }: Arm) => ({ bad: bad * growth, n: n * growth });
    const { decision } = testCanary({ canary: grown(canary), control: grown(control) }, margin, alpha, checks);
    if (decision !== "hold") return Number(more.toPrecision(2));
  }
  return null;
}
