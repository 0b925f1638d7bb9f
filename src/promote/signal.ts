import type { Grade } from "../model/grade.ts";
import type { Layer } from "../model/report.ts";
import type { ReleaseMetrics } from "./release-report.ts";

export type EventName =
  | "failed_task_rate"
  | "error_rate"
  | "no_reply_rate"
  | "unrecovered_failure_rate"
  | "slow_trial_rate"
  | "costly_trial_rate"
  | "token_heavy_trial_rate";

/** A bad event, or a score, that is compared between the canary and the control. */
export interface Signal {
  readonly name: EventName | `scores.${string}`;
  readonly layer: Layer;
  /** How bad a trial is, from 0 to 1. Null when it does not record this. */
  readonly badness: (grade: Grade) => number | null;
  /** The same for the release's evals, on average, if its report tells. */
  readonly inRelease?: (metrics: ReleaseMetrics) => number | undefined;
  /** The duration, cost or tokens over which a trial is bad. Absent when none is set and the control records none. */
  readonly limit?: number;
  /** For a score: its values at a badness of 0 and of 1. If `known` is false, they may be the wrong way round. */
  readonly scale?: { readonly best: number; readonly worst: number; readonly known: boolean };
  /** The setting under `live` that turns it off, if one does. */
  readonly off?: string;
  /** If nearly all trials are bad, the canary does not work, however the control does. */
  readonly isVital?: boolean;
  /** Whether the stage holds without it. */
  readonly demanded?: boolean;
  /** It blocks when the canary looks worse, and need not be shown to be within the margin. */
  readonly onlyIfWorse?: boolean;
}
