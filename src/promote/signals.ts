// When a trial counts against each signal:
// - `failed_task_rate`: its outcome is a failure.
// - `error_rate`: its `stop_reason` or its last model span's finish reason names an error, a timeout, a limit, a
//   content filter or a refusal, or its root or last model span failed.
// - `no_reply_rate`: the agent neither spoke after its last call nor handed over.
// - `scores.<name>`: by degree: see Scores.
// - `unrecovered_failure_rate`: a call failed and was not recovered.
// - `slow_trial_rate`: its `duration_ms` is over the limit.
// - `costly_trial_rate`: its `cost_usd` is over the limit.
// - `token_heavy_trial_rate`: its `tokens` are over the limit. Only where cost is not recorded.
//
// What neither side records is "not measured", and the rest decide. It holds when only one side records it, or when the
// share of trials that do is lower in the canary by more than the margin. A canary with over 90% failures, errors or
// missing replies is never promoted, even if its control is as bad.
import { countOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { nearestRank } from "../stats/estimators.ts";
import type { PromotionContext } from "./context.ts";
import type { ReleaseMetrics } from "./release-report.ts";
import { scoreSignals } from "./scores.ts";
import type { EventName, Signal } from "./signal.ts";
import { justBegun } from "./traffic.ts";

/** With no limit set, a trial is over it at this multiple of the control's p95, so that a slight shift is no harm. */
const HEADROOM = 1.2;

export function signalsOf(context: PromotionContext): Signal[] {
  const { live = {} } = context.promotion.to;
  return [
    ...(live.outcomes === false ? [] : [{ ...FAILED_TASK, demanded: live.outcomes }]),
    ERROR,
    ...(live.intended?.includes("no-reply") ? [] : [noReply(context)]),
    ...scoreSignals(context),
    UNRECOVERED_FAILURE,
    ...overLimit("slow_trial_rate", "duration_ms", context),
    ...overLimit("costly_trial_rate", "cost_usd", context),
    ...tokenHeavy(context),
  ];
}

function failedInRelease(metrics: ReleaseMetrics): number | undefined {
  const success = metrics.task_success_rate?.value;
  return success == null ? undefined : 1 - success;
}

const FAILED_TASK: Signal = {
  name: "failed_task_rate",
  layer: "success",
  badness: ({ success }) => (success === null ? null : Number(!success)),
  inRelease: failedInRelease,
  off: "outcomes: false",
  isVital: true,
};

const ERROR: Signal = {
  name: "error_rate",
  layer: "recovery",
  badness: ({ live }) => Number(live?.ending === "error"),
  // A trial that ends in an error has failed, so the evals had no more errors than failures.
  inRelease: (metrics) => failedInRelease(metrics) ?? 0,
  isVital: true,
};

const UNRECOVERED_FAILURE: Signal = {
  name: "unrecovered_failure_rate",
  layer: "recovery",
  badness: ({ counts, failures }) =>
    counts.recoverable_failures === null ? null : Number(failures.some(({ result }) => result !== "recovered")),
  inRelease({ recoverable_failure_count: failures, recovered_failure_rate: recovered }) {
    if (failures?.value == null || !failures.denominator) return undefined;
    return Math.min(1, (failures.value - (recovered?.numerator ?? 0)) / failures.denominator);
  },
};

/** Some agents' traces often end with no reply, and showing such a rate to be within the margin takes long. */
function noReply({ live, control, promotion: { release } }: PromotionContext): Signal {
  const inEvals = "problem" in release ? undefined : release.candidate.no_reply_rate;
  const isFresh = justBegun([...live, ...control.grades]);
  const mayEndOnCall = inEvals !== undefined && inEvals > 0.5;
  const recordsWords = countOf(live, (grade) => grade.live?.ending === "no-words") * 2 < live.length;
  return {
    name: "no_reply_rate",
    layer: "recovery",
    badness(grade) {
      const ending = grade.live?.ending;
      if (ending === undefined || isFresh(grade)) return null;
      // Only a control can show that such traces would have held a reply.
      if (ending === "no-words") return Number(control.grades.length > 0);
      return Number(ending === "no-reply" || ending === "in-flight");
    },
    // An agent that mostly ends its evals on a call is not meant to reply. Evals that do not show it are read as for errors.
    inRelease: (metrics) => (inEvals === undefined ? ERROR.inRelease!(metrics) : mayEndOnCall ? undefined : inEvals),
    off: "intended: [no-reply]",
    onlyIfWorse: true,
    isVital: recordsWords && !mayEndOnCall,
  };
}

/** Tokens stand in for a cost that is not recorded. Where it is, a cheaper model may use more of them. */
function tokenHeavy(context: PromotionContext): Signal[] {
  const { live, control } = context;
  const records = (grades: readonly Grade[], measure: "cost_usd" | "tokens") => grades.some((grade) => grade[measure]);
  if ((records(live, "cost_usd") && records(control.grades, "cost_usd")) || !records(control.grades, "tokens"))
    return [];
  return overLimit("token_heavy_trial_rate", "tokens", context).map((signal) => ({ ...signal, onlyIfWorse: true }));
}

function overLimit(
  name: EventName,
  measure: "duration_ms" | "cost_usd" | "tokens",
  context: PromotionContext,
): Signal[] {
  const setting = measure === "duration_ms" ? "max_duration_ms" : "max_cost_usd";
  const stated = context.promotion.to.live?.[setting];
  if (stated === false) return [];
  const given = measure === "tokens" ? undefined : stated;
  const values = Float64Array.from(context.control.grades.flatMap((grade) => grade[measure] ?? [])).sort();
  const limit = given ?? HEADROOM * (values[nearestRank(values.length, 0.95) - 1] ?? Infinity);
  return [
    {
      name,
      layer: "efficiency",
      badness: ({ [measure]: value }) => (value === null ? null : Number(value > limit)),
      limit: limit === Infinity ? undefined : limit,
      off: `${setting}: false`,
      demanded: given !== undefined,
    },
  ];
}
