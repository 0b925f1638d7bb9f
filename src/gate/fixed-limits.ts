import type { Limits } from "../config/thresholds.ts";
import type { Metric } from "../metrics/define.ts";
import { formatLimit, formatMetric, formatValue } from "../model/numbers.ts";
import type { Check, Threshold } from "../model/report.ts";
import { counted, quote } from "../model/text.ts";
import { clopperPearson } from "../stats/bounds.ts";
import { SLACK } from "./checks.ts";
import type { Slice } from "./slices.ts";

export type Ruling = Pick<Check, "status" | "reason" | "action" | "items" | "comparison">;

/** "`valid_success_rate` on `high-risk`". */
export function subjectOf(metric: Metric, slice: Slice): string {
  return slice.name === "all" ? quote(metric.name) : `${quote(metric.name)} on ${quote(slice.name)}`;
}

export function unmeasured(metric: Metric, slice: Slice): Ruling {
  if (metric.layer === "efficiency" && !slice.grades.some((grade) => grade.verdict === "pass")) {
    const reason = `${subjectOf(metric, slice)} cannot be measured: there is no valid success.`;
    return { status: "inconclusive", reason, action: "Get the agent to solve a task of this slice within the rules." };
  }
  const lacking = slice.candidate.lacking(metric);
  const cause =
    lacking > 0 ? `: ${lacking} of ${counted(slice.candidate.decided.length, "trial")} lack what it needs` : "";
  return {
    status: "inconclusive",
    reason: `${subjectOf(metric, slice)} cannot be measured${cause}.`,
    action: metric.needs,
  };
}

/** `min` and `max` are counted, not tested: the observed value meets them or it does not. */
export function checkFixedLimit(metric: Metric, slice: Slice, threshold: Threshold, { confidence }: Limits): Ruling {
  const observed = slice.candidate.valueOf(metric);
  if (observed.value === null) return unmeasured(metric, slice);
  const isMin = threshold.kind === "min";
  const clears = (value: number) => (isMin ? value >= threshold.value - SLACK : value <= threshold.value + SLACK);
  const limit = `${isMin ? "minimum" : "maximum"} of ${formatLimit(threshold, metric.unit)}`;
  const looksEqual = formatValue(observed.value, metric.unit) === formatValue(threshold.value, metric.unit);
  const opening = `${subjectOf(metric, slice)} is ${formatMetric(observed, looksEqual ? 6 : 3)}`;
  if (!clears(observed.value)) {
    const action =
      "Look at this slice's trials in the HTML report, and fix the agent. If the new level is intended, change the threshold.";
    return { status: "fail", reason: `${opening}, ${isMin ? "below" : "above"} the ${limit}.`, action };
  }
  if (confidence !== undefined) {
    const bounds = clopperPearson(observed.numerator ?? 0, observed.denominator ?? 0, 1 - confidence);
    const bound = isMin ? bounds.lower : bounds.upper;
    if (!clears(bound)) {
      const reach = `could be as ${isMin ? "low" : "high"} as ${formatValue(bound, "rate")} at ${formatValue(confidence, "rate")} confidence`;
      return {
        status: "inconclusive",
        reason: `${opening}, but ${reach}, past the ${limit}.`,
        action: "Run more trials, or lower `confidence`.",
      };
    }
  }
  return { status: "pass", reason: `${opening}, which meets the ${limit}.` };
}
