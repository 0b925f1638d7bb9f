import type { Config } from "../config/config.ts";
import { type CheckContext, promotionContext } from "../gate/context.ts";
import type { GateRequest } from "../gate/request.ts";
import { dayOf } from "../model/days.ts";
import type { Run } from "../model/grade.ts";
import type { MissingRelease, Release } from "./release-report.ts";
import { liveConfig, type Transition } from "./stage.ts";

/** Everything that a decision depends on. */
export interface PromotionRequest extends Transition {
  /** As it was written, without the rules that the stage adds. */
  readonly config: Config;
  readonly release: Release | MissingRelease;
  /** All traffic since the stage before began, graded under `liveConfig`. It has no trials when none was given. */
  readonly live: Run;
  /** The traffic of the bundle in service over the same time. */
  readonly control: Run | undefined;
  /** Records of rollback drills. */
  readonly drills: Run | undefined;
  /** The digests of the files that would be deployed, unless the release is known to be of them. */
  readonly digests: GateRequest["digests"] | undefined;
  readonly nowMs: number;
}

/** What every check is given, with the live traffic as the candidate and the control as its baseline. */
export interface PromotionContext extends CheckContext {
  readonly promotion: PromotionRequest;
}

export function contextOfPromotion(promotion: PromotionRequest): PromotionContext {
  const { config, live, control, nowMs } = promotion;
  const shared = promotionContext({ config: liveConfig(config, promotion), live, control, today: dayOf(nowMs) });
  return { ...shared, promotion };
}
