import { clopperPearson } from "./bounds.ts";
import type { Arms } from "./canary.ts";
import { type Arm, armOf, type Observation, rateOf, UserTally } from "./users.ts";

/** How many of the newest trials are judged by themselves. */
const WINDOWS = [16, 32, 64, 128, 256, 512, 1024];

/** What the newest trials are held to. */
export interface Reference {
  readonly whole: Arm;
  /** The control's trials, oldest first. They excuse what both sides suffer at once. */
  readonly observations: readonly Observation[];
}

export interface RecentHarm extends Arms {
  readonly decision: "hold" | "rollback";
  /** The number of trials in the window. */
  readonly newest: number;
  readonly sinceMs: number;
}

/**
 * Harm in the newest trials, which a long healthy past would hide. `canary` is oldest first. A hold passes with time,
 * so it uses the plain level. A rollback shares it among `checks`, and among all trials at which a window could end.
 */
export function findRecentHarm(
  canary: readonly Observation[],
  reference: Reference,
  { margin, alpha, checks }: { readonly margin: number; readonly alpha: number; readonly checks: number },
): RecentHarm | undefined {
  const lower = ({ bad, n }: Arm, level: number) => clopperPearson(bad, n, level).lower;
  const upper = ({ bad, n }: Arm, level: number) => clopperPearson(bad, n, level).upper;
  const { whole } = reference;
  const strict = alpha / checks / canary.length;
  const tally = new UserTally();
  let held: RecentHarm | undefined;
  let from = canary.length;
  for (const newest of WINDOWS) {
    const sinceMs = canary.at(-newest)?.timeMs;
    if (sinceMs === undefined || newest > canary.length / 2) break;
    while (from > canary.length - newest) tally.add(canary[--from]!);
    const { arm } = tally;
    if (rateOf(arm) <= rateOf(whole) + margin) continue;
    const least = lower(arm, alpha / 2) - margin;
    if (least <= upper(whole, alpha / 2)) continue;
    const meanwhile = armOf(reference.observations.filter(({ timeMs = -Infinity }) => timeMs >= sinceMs));
    if (least <= rateOf(meanwhile)) continue;
    const harm = { canary: arm, control: meanwhile.n > 0 ? meanwhile : whole, newest, sinceMs };
    if (lower(arm, strict) - margin > Math.max(upper(whole, strict), upper(meanwhile, alpha)))
      return { ...harm, decision: "rollback" };
    if (!held || rateOf(arm) >= rateOf(held.canary)) held = { ...harm, decision: "hold" };
  }
  return held;
}
