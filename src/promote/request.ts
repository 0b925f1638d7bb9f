import type { Config } from "../config/config.ts";
import type { GateRequest } from "../gate/request.ts";
import type { Run } from "../model/grade.ts";
import type { MissingRelease, Release } from "./release-report.ts";
import type { Transition } from "./stage.ts";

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
