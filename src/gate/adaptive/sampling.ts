import type { Grade } from "../../model/grade.ts";
import { blocks, type Check, type TrialName } from "../../model/report.ts";

/** Why only a full run will do. */
export type FullReason = "asked" | "little-history" | "level-moved" | "erosion" | "trials-differ" | "deterministic";

/** Where an adaptive run stands in its plan. */
export interface Sampling {
  /** `open`: `next` is to be run. `stopped`: it cannot pass any more. `settled`: the plan ended. `full`: all was run. */
  readonly state: "open" | "stopped" | "settled" | "full";
  /** Under the names that the checks know, so held-out tasks have their numbers. */
  readonly next: readonly TrialName[];
  /** How many trials at the end of `next` are of tasks that only older runs have. They are not required. */
  readonly optional?: number;
  readonly fullReason?: FullReason | undefined;
  /** The checks that asked for more of their slice's trials. */
  readonly demands: readonly { readonly name: string; readonly slice: string | null }[];
  readonly rounds: number;
  readonly trialsPerTask: number;
  readonly budget: number;
  /** The trials that the plan did not ask for. They are under the rules, and count for nothing else. */
  readonly unplanned: readonly Grade[];
}

const INCURABLE = new Set(["readable", "duplicates", "bundle-uniform", "bundle-fresh"]);

/** Whether this is a fault in the results that no further trial can mend, so that paying for one would be a waste. */
export function isIncurable(check: Pick<Check, "layer" | "name" | "status">): boolean {
  return check.layer === "evidence" && INCURABLE.has(check.name) && blocks(check);
}

export function isUnfinished(sampling: Sampling | undefined): boolean {
  return sampling?.state === "open" || sampling?.state === "stopped";
}
