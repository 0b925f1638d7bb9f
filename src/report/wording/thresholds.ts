import type { CheckFinding } from "../../gate/finding.ts";
import type { MissingScores } from "../../gate/graders/scores.ts";
import { formatLimit, formatMetric, formatP, formatValue } from "../../model/numbers.ts";
import { counted, listed, quote } from "../../model/text.ts";
import { describeComparison } from "./comparison.ts";
import { howToGetVerdicts } from "./scoring-advice.ts";
import { type FindingOfKind, itemsOf, type Topic, type Words } from "./words.ts";

const RERUN = "Run the whole suite once more, and pass that run as `--rerun` (in the Action: `rerun-artifacts`).";

/** "`cost_usd.mean` on `high-risk`". */
function onSlice(metric: string, slice: string | null): string {
  return slice === null || slice === "all" ? metric : `${metric} on ${quote(slice)}`;
}

/** Gives a sentence its subject, and adds the advice that applies to any finding about a metric. */
function aboutMetric<Found extends CheckFinding & { readonly missingScores?: MissingScores }>(
  found: Found,
  describe: (subject: string) => Words,
): Words {
  const { name, slice, missingScores } = found;
  const words = describe(onSlice(quote(name), slice));
  const plain = name === "valid_success_rate" ? describe(onSlice("valid success", slice)) : words;
  const own = found.asksRerun ? RERUN : words.action;
  // Getting the grader's verdicts replaces the usual advice. A comparison may be open for other reasons too.
  const action = missingScores
    ? [...howToGetVerdicts(missingScores), ...(found.comparison && own ? [own] : [])].join(" ")
    : own;
  return { ...words, summary: plain.reason, alert: plain.alert, action };
}

function describeLimit({ observed, threshold, unit }: FindingOfKind<"limit-met" | "limit-missed" | "limit-uncertain">) {
  const isMin = threshold.kind === "min";
  const looksEqual = formatValue(observed.value, unit) === formatValue(threshold.value, unit);
  return {
    isMin,
    value: formatMetric(observed, looksEqual ? 6 : 3),
    limit: `the ${isMin ? "minimum" : "maximum"} of ${formatLimit(threshold, unit)}`,
  };
}

/** One trial is no ground for "always". */
function broke({ tasks, repeated }: { readonly tasks: readonly string[]; readonly repeated: boolean }): string {
  const subject = tasks.length === 0 ? "no task" : counted(tasks.length, "task");
  return `${subject} went from ${repeated ? "always passing to never passing" : "passing to failing"}`;
}

/** Metrics against their limits, and against the baseline. */
export const THRESHOLD_WORDING = {
  "threshold-direction": ({ metric, slice, given, meant }) => ({
    reason: `${onSlice(quote(metric), slice)} has only ${quote(given)}, which limits how much it may improve.`,
    action: `Did you mean ${quote(meant)}?`,
  }),
  "metric-without-success": (found) =>
    aboutMetric(found, (subject) => ({
      reason: `${subject} cannot be measured: there is no valid success.`,
      action: "Get the agent to solve a task of this slice within the rules.",
    })),
  "metric-unmeasured": (found) => {
    const cause = found.lacking > 0 ? `: ${found.lacking} of ${counted(found.trials, "trial")} lack what it needs` : "";
    return aboutMetric(found, (subject) => ({ reason: `${subject} cannot be measured${cause}.`, action: found.needs }));
  },

  "limit-met": (found) => {
    const { value, limit } = describeLimit(found);
    return aboutMetric(found, (subject) => ({ reason: `${subject} is ${value}, which meets ${limit}.` }));
  },
  "limit-missed": (found) => {
    const { isMin, value, limit } = describeLimit(found);
    return aboutMetric(found, (subject) => ({
      reason: `${subject} is ${value}, ${isMin ? "below" : "above"} ${limit}.`,
      action:
        "Look at this slice's trials in the HTML report, and fix the agent. If the new level is intended, change the threshold.",
    }));
  },
  "limit-uncertain": (found) => {
    const { isMin, value, limit } = describeLimit(found);
    const reach = `as ${isMin ? "low" : "high"} as ${formatValue(found.bound, "rate")} at ${formatValue(found.confidence, "rate")} confidence`;
    return aboutMetric(found, (subject) => ({
      reason: `${subject} is ${value}, but could be ${reach}, past ${limit}.`,
      action: "Run more trials, or lower `confidence`.",
    }));
  },

  "metric-unpaired": (found) => {
    const cause = found.hasBaseline ? "no task of it can be paired with the baseline" : "there is no baseline";
    return aboutMetric(found, (subject) => ({ reason: `${subject} is not compared: ${cause}.` }));
  },
  "metric-incomparable": (found) => {
    const cause = found.cause === "no-pairs" ? "no task has it on both sides" : "the baseline does not supply it";
    return aboutMetric(found, (subject) => ({
      reason: `${subject} cannot be compared: ${cause}.`,
      action: `In the baseline's run too: ${found.needs} If this change is the first to record it, merge it without the threshold, and add that next.`,
    }));
  },
  "metric-compared": (found) => aboutMetric(found, (subject) => describeComparison(found, subject)),

  "score-fell": ({ name, baseline, candidate, tasks, p }) => {
    const fell = `${quote(name)} fell from ${formatValue(baseline, "score")} to ${formatValue(candidate, "score")} on ${counted(tasks, "paired task")}`;
    return {
      reason: `${fell}, more than noise explains (${formatP(p)}), and has no threshold.`,
      alert: `${fell}, and has no threshold.`,
      action: `If that is worse, give ${quote(name)} a \`max_drop\` under \`slices.all.thresholds\`. If it is better, give it a \`max_increase\`.`,
    };
  },

  "broken-tasks-allowed": (found) =>
    found.tasks.length === 0
      ? { reason: `${broke(found)}.` }
      : { reason: `${broke(found)}, within \`max_broken\`.`, tasks: found.tasks },
  "broken-tasks-noise": (found) => ({
    reason: `${broke(found)}, no more than noise explains (${formatP(found.p)}).`,
    tasks: found.tasks,
  }),
  "broken-tasks": (found) => {
    const { tasks, p, byLuck, significant, asksRerun, records } = found;
    const fitInSentence = tasks.length <= 3;
    const names = fitInSentence ? `: ${listed(tasks.map(quote))}` : "";
    const doubt = p > byLuck ? "tasks have collapsed at other merges too" : "it may be noise";
    const fact = `${broke(found)}${significant ? "" : `, though ${doubt}`}`;
    return {
      reason: `${fact} (${formatP(p)})${names}.`,
      alert: `${fact}.`,
      action: asksRerun
        ? RERUN
        : "Fix those tasks. If the trade is intended, as it may be in a model swap, raise `statistics.max_broken`.",
      tasks: fitInSentence && !records ? undefined : tasks,
      items: records && itemsOf(records, ({ task, b, n, c, m }) => `${quote(task)} (${b}/${n} to ${c}/${m})`),
    };
  },
} satisfies Topic;
