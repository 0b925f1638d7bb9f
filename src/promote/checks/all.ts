import { runChecks } from "../../gate/checks/all.ts";
import type { FindingOf } from "../../gate/finding.ts";
import type { PromotionContext } from "../context.ts";
import { checkCanary, checkControl } from "./control.ts";
import { checkLiveBundle, checkLiveHours, checkLiveVolume } from "./live.ts";
import { checkDrill, checkUnknownEffects } from "./recovery.ts";
import { checkRelease } from "./release.ts";

/** Every check of a promotion. Within a layer, the first that blocks makes the headline. */
const PROMOTION_CHECKS = [
  checkRelease,
  // Those that it shares with `check`.
  runChecks,
  checkLiveBundle,
  checkLiveVolume,
  checkLiveHours,
  checkControl,
  checkCanary,
  checkUnknownEffects,
  checkDrill,
] as const;

export type PromotionFinding = FindingOf<(typeof PROMOTION_CHECKS)[number]>;

export function runPromotionChecks(context: PromotionContext): PromotionFinding[] {
  return PROMOTION_CHECKS.flatMap((check): readonly PromotionFinding[] => check(context));
}
