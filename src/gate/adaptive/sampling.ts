import type { Grade } from "../../model/grade.ts";
import type { TrialName } from "../../model/report.ts";

/** Why only a full run will do. */
export type FullReason = "asked" | "little-history" | "level-moved" | "erosion" | "trials-differ" | "deterministic";

/** Where an adaptive run stands in its plan. */
export interface Sampling {
  /** `open`: `next` is to be run. `stopped`: a failure came first. `settled`: the plan ended. `full`: all was run. */
  readonly state: "open" | "stopped" | "settled" | "full";
  /** Under the names that the checks know, so held-out tasks have their numbers. */
  readonly next: readonly TrialName[];
  readonly fullReason?: FullReason | undefined;
  /** The checks that asked for more of their slice's trials. */
  readonly demands: readonly { readonly name: string; readonly slice: string | null }[];
  readonly rounds: number;
  readonly trialsPerTask: number;
  readonly budget: number;
  /** The trials that the plan did not ask for. They are under the rules, and count for nothing else. */
  readonly unplanned: readonly Grade[];
}

export function isUnfinished(sampling: Sampling | undefined): boolean {
  return sampling?.state === "open" || sampling?.state === "stopped";
}
