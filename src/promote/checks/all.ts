import { runChecks } from "../../gate/checks/list.ts";
import type { FindingOf } from "../../gate/finding.ts";
import type { PromotionContext } from "../context.ts";
import { checkBehaviour, checkExercised } from "./behaviour.ts";
import { checkCanary } from "./canary.ts";
import { checkControl, checkControlRules } from "./control.ts";
import { checkInFlight, checkLiveBundle, checkLiveVolume } from "./live.ts";
import { checkDrill, checkUnknownEffects } from "./recovery.ts";
import { checkNewScores, checkReleaseRates } from "./release-rates.ts";
import { checkRelease } from "./release.ts";
import { checkLiveAge, checkLiveHours, checkStillLive } from "./times.ts";

/** Every check of a promotion. Within a layer, the first that blocks makes the headline. */
const PROMOTION_CHECKS = [
  checkRelease,
  // Those that it shares with `check`.
  runChecks,
  checkInFlight,
  checkLiveAge,
  checkStillLive,
  checkLiveBundle,
  checkLiveVolume,
  checkLiveHours,
  checkControl,
  checkControlRules,
  checkCanary,
  checkReleaseRates,
  checkNewScores,
  checkBehaviour,
  checkExercised,
  checkUnknownEffects,
  checkDrill,
] as const;

export type PromotionFinding = FindingOf<(typeof PROMOTION_CHECKS)[number]>;

export function runPromotionChecks(context: PromotionContext): PromotionFinding[] {
  return PROMOTION_CHECKS.flatMap((check): readonly PromotionFinding[] => check(context));
}
