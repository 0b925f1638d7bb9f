import { SLACK } from "../../model/numbers.ts";
import type { Comparison, Status } from "../../model/report.ts";

/** A drop this large never passes, even when there are too few trials to be sure of it. */
const LARGE_DROP = 0.25;
/** Under this many tasks a slice only warns, unless its drop is significant. */
export const DEFAULT_MIN_TASKS = 5;

/** A comparison, with "harm" meaning a move in the direction that the threshold forbids. */
export interface MeasuredChange {
  readonly harm: number;
  /** The 95% upper bound on it. Null when the sample is too small to bound it. */
  readonly harmBound: number | null;
  readonly tolerance: number;
  readonly p: number;
  readonly pImproved: number;
  /** The levels at which a move is significant, and suspect. */
  readonly alpha: number;
  readonly suspectAlpha: number;
  readonly tasks: number;
  readonly minTasks: number | undefined;
  readonly role: "overall" | "critical" | "slice";
  /** The drop that must be ruled out. Only shares of trials or tasks have one. */
  readonly ruleOut: number | undefined;
  readonly deterministic: boolean;
  readonly strict: boolean;
}

/** The status of a comparison with the baseline, for a merge: the first row that matches. */
export function classify(c: MeasuredChange): readonly [Comparison["finding"], Status] {
  const beyond = c.harm > c.tolerance + SLACK;
  const decisive = c.role !== "slice";
  if (beyond && (c.deterministic || c.p <= c.alpha)) return ["significant-drop", "fail"];
  if (c.minTasks !== undefined && c.tasks < c.minTasks) return ["too-few-tasks", "inconclusive"];
  const improved = -c.harm > c.tolerance + SLACK && (c.deterministic || c.pImproved <= c.alpha);
  if (!c.deterministic) {
    if (c.strict && (c.harmBound === null || c.harmBound > c.tolerance + SLACK))
      return ["not-shown-non-inferior", "inconclusive"];
    const isLarge = c.ruleOut !== undefined && c.harm >= LARGE_DROP - SLACK;
    // What a small suite cannot see is the same on every run, so only a drop that it did see is a warning.
    if (c.minTasks === undefined && c.tasks < DEFAULT_MIN_TASKS)
      return ["too-few-tasks", beyond && (isLarge || c.p <= c.suspectAlpha) ? "warn" : "pass"];
    if (beyond && c.p <= c.suspectAlpha) return ["suspect", c.role === "critical" ? "inconclusive" : "warn"];
    if (c.harmBound === null) return ["underpowered", decisive ? "inconclusive" : "warn"];
    if (c.ruleOut !== undefined) {
      if (beyond && isLarge) return ["large-drop", decisive ? "inconclusive" : "warn"];
      if (decisive && c.harmBound >= Math.max(c.ruleOut, c.tolerance)) return ["underpowered", "pass"];
    }
  }
  return [improved ? "improved" : "no-regression", "pass"];
}
