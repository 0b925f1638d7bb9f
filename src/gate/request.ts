import type { Config } from "../config/config.ts";
import type { History, Origin } from "../history/past-run.ts";
import type { Run } from "../model/grade.ts";
import type { Trial } from "../model/trial.ts";

/** Everything that a verdict depends on. */
export interface GateRequest {
  readonly config: Config;
  readonly candidate: Run;
  /** The commit that it tested, if that was given. */
  readonly commit?: string | undefined;
  /** Newest first. */
  readonly baselines: readonly Run[];
  /** Where each of them came from. */
  readonly baselineOrigins?: readonly (Origin | undefined)[];
  /** The base branch's past runs, besides the baselines. */
  readonly history?: History;
  /** Whether only a full run will do under `statistics.adaptive`, as for the base branch's own runs. */
  readonly full?: boolean;
  /** The confirming second run of the whole suite. */
  readonly rerun?: Run;
  /** For baselines that nobody picked by hand: pool an older one only if it is known to equal the newest. */
  readonly poolOnlyKnown?: boolean;
  /** The digests of the tested commit's files, for each component that has `files`. Undefined where none match. */
  readonly digests: Readonly<Record<string, string | undefined>>;
  /** By grader, the records of its `calibration.scores` file. Undefined where that file is absent. */
  readonly calibrationScores?: Readonly<Record<string, readonly Trial[] | undefined>>;
  /** Whether removed tasks and a changed grader or environment are intended. */
  readonly acceptChanges: boolean;
  /** The sentence that tells how to accept such a change. */
  readonly acceptHint: string;
  /** The base branch, for "also on main". */
  readonly baselineName?: string;
  /** YYYY-MM-DD, for waivers. */
  readonly today: string;
}
