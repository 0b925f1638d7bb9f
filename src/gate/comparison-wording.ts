import { formatLimit, formatP, formatSize, formatValue } from "../model/numbers.ts";
import type { Comparison, Threshold, Unit } from "../model/report.ts";
import { counted } from "../model/text.ts";
import { trialsNeeded } from "../stats/paired-rates.ts";
import type { Estimate } from "./estimate.ts";
import type { Case } from "./status-table.ts";

/** The drop that the power sentence offers to make detectable. */
const TARGET = 0.05;

interface Story {
  readonly subject: string;
  readonly unit: Unit;
  readonly threshold: Threshold;
  readonly comparison: Comparison;
  readonly estimate: Estimate;
  readonly facts: Case;
}

/** A comparison in plain words, and what to do about it. */
export function describeComparison(story: Story): { reason: string; action?: string } {
  const { subject, unit, threshold, comparison, estimate, facts } = story;
  const harm = threshold.kind === "max_drop" ? "drop" : "rise";
  const [before, after] = [formatValue(comparison.baseline, unit), formatValue(comparison.candidate, unit)];
  const move =
    before === after ? `stayed at ${after}` : `${comparison.change < 0 ? "fell" : "rose"} from ${before} to ${after}`;
  const moved = `${subject} ${move} on ${counted(comparison.tasks, "paired task")}`;
  const allowed = `the ${formatLimit(threshold, unit)} allowed`;
  const p = facts.deterministic ? "" : ` (${formatP(comparison.p)})`;
  const drift = estimate.drifts ? " The baseline runs differ by more than trial noise, which is allowed for." : "";
  const bound = facts.harmBound === null ? undefined : `a ${harm} of ${formatSize(Math.max(0, facts.harmBound), unit)}`;
  const more = "Run more trials or tasks on both sides.";
  switch (comparison.finding) {
    case "significant-drop":
      return {
        reason: `${moved}, more than ${allowed}${facts.deterministic ? "" : " and more than noise"}${p}.${drift}`,
        action:
          "Compare the tasks that got worse with the baseline, and fix or revert the change. If the trade is intended, change the threshold.",
      };
    case "too-few-tasks":
      return {
        reason: `${moved}, too few to judge: it takes ${facts.minTasks ?? 5}.`,
        action: "Add tasks to this slice, or set its `min_tasks`.",
      };
    case "suspect":
      return {
        reason: `${moved}, more than ${allowed}, though it may be noise (${formatP(comparison.p)}; this check fails at ${Number(comparison.alpha.toPrecision(2))}).${drift}`,
        action: more,
      };
    case "large-drop":
      return {
        reason: `${moved}: too large a ${harm} to pass, on too few trials to be sure of it${p}.${drift}`,
        action: more,
      };
    case "not-shown-non-inferior":
      return {
        reason: `${moved}, and ${bound ?? `a large ${harm}`} cannot be ruled out, which is more than ${allowed}.`,
        action: `${more} Or remove \`strict\`.`,
      };
    case "underpowered":
      if (!bound)
        return {
          reason: `${moved}, with too few trials to bound it: a p95 takes 59 valid successes on each side.`,
          action: `${more} Or compare the mean.`,
        };
      return {
        reason: `No regression seen, but ${bound} cannot be ruled out: ${moved}.${power(story, harm)}${drift}`,
        action: more,
      };
    case "improved":
      return {
        reason: `${moved}, an improvement${facts.deterministic ? "" : ` beyond noise (${formatP(facts.pImproved)})`}.${drift}`,
      };
    case "no-regression": {
      if (facts.deterministic) return { reason: `${moved}, within ${allowed}.` };
      const noise = Math.abs(facts.harm) > facts.tolerance ? ", which noise can explain" : "";
      return {
        reason: `No regression seen: ${moved}${noise}; at worst it is ${bound}.${power(story, harm)}${drift}`,
      };
    }
  }
}

function power({ comparison: { detectable, alpha }, estimate: { counts }, facts }: Story, harm: string): string {
  if (detectable === undefined || facts.role === "slice") return "";
  const whole = facts.role === "overall" ? "suite" : "slice";
  if (detectable >= 1) return ` This ${whole} is too small to detect any ${harm} reliably.`;
  const trials = counts && detectable > TARGET ? trialsNeeded(counts, TARGET, alpha) : undefined;
  const needs = trials === undefined ? "" : `; ${formatSize(TARGET, "rate")} needs ${counted(trials, "trial")} a task`;
  return ` This ${whole} can detect a ${harm} of ${formatSize(Math.max(0.01, Math.round(detectable * 100) / 100), "rate")}${needs}.`;
}
