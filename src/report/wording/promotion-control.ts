import type { GateFinding } from "../../gate/checks/all.ts";
import type { FindingOf } from "../../gate/finding.ts";
import { formatSize, formatValue } from "../../model/numbers.ts";
import type { CanaryComparison } from "../../model/promotion.ts";
import { listed, quote } from "../../model/text.ts";
import type { checkCanary, checkControl } from "../../promote/checks/control.ts";
import type { Signal } from "../../promote/signals.ts";
import type { Wording, Words } from "./words.ts";

const GIVE_CONTROL = "Pass the traffic of the bundle in service as `--control` (in the Action: `control-path`).";

/** What a trace must record for each signal. */
const NEEDS: Readonly<Record<Signal["name"], string>> = {
  failed_task_rate: "`success` or `reward`",
  unrecovered_failure_rate: "tool results",
  slow_trial_rate: "`duration_ms`",
  costly_trial_rate: "`cost_usd`",
};

export const CONTROL_WORDING: Wording<Exclude<FindingOf<typeof checkControl | typeof checkCanary>, GateFinding>> = {
  "control-absent": () => ({
    reason: "there is no control, so success, failures, latency and cost are not compared.",
    action: GIVE_CONTROL,
  }),
  "control-needed": ({ stage }) => ({
    reason: `${quote(stage)} needs a control, and there is none.`,
    action: GIVE_CONTROL,
  }),
  "control-is-canary": ({ files }) => ({
    reason: `${listed(files.map(quote))} cannot be both the canary and its control.`,
    action: GIVE_CONTROL,
  }),
  "nothing-to-compare": () => ({
    reason: "the canary and the control record nothing to compare.",
    action: "Record outcomes, tool results, `duration_ms` or `cost_usd` in both.",
  }),
  "signal-unrecorded": ({ status, signal: { name, setting }, inCanary, inControl }) => {
    const off = setting ? `, or leave it out with ${quote(`live.${setting}: false`)}` : "";
    const action = status === "skipped" ? undefined : `Record ${NEEDS[name]} on both sides alike${off}.`;
    if (inCanary > 0 && inControl > 0) {
      const [ours, theirs] = [inCanary, inControl].map((share) => formatValue(share, "rate"));
      return {
        reason: `only ${ours} of the canary's trials record ${NEEDS[name]}, against ${theirs} of the control's.`,
        action,
      };
    }
    const side = inCanary === 0 ? "canary" : "control";
    const who = inCanary + inControl === 0 ? "neither side records" : `the ${side} does not record`;
    return { reason: `${quote(name)} is not measured: ${who} ${NEEDS[name]}.`, action };
  },
  canary: ({ signal, compared, fewest }) => describeComparison(signal, compared, fewest),
};

/** Completes "the share of trials…". */
function describeSignal({ name, limit }: Signal): string {
  if (name === "failed_task_rate") return "that failed their task";
  if (name === "unrecovered_failure_rate") return "with a failed call that was not recovered";
  const unit = name === "slow_trial_rate" ? "ms" : "usd";
  return `over ${limit === undefined ? `a limit on ${NEEDS[name]}` : formatValue(limit, unit)}`;
}

function describeComparison(signal: Signal, comparison: CanaryComparison, fewest: number): Words {
  const { slice, status, canary, control, margin, interval, more_trials: more } = comparison;
  const subject = `the share of trials${slice === "all" ? "" : ` in ${quote(slice)}`} ${describeSignal(signal)}`;
  const wait =
    more === null ? "Wait for more traffic." : `Wait for about ${more} more canary trials, at the present rates.`;
  if (!interval || Math.min(canary.n, control.n) < fewest) {
    return {
      reason: `${subject} rests on ${canary.n} in the canary and ${control.n} in the control, and it takes ${fewest} of each.`,
      action: interval ? wait : "Send both sides such traffic, and check the slice's `where` against its tags.",
    };
  }
  const rate = ({ bad, n }: CanaryComparison["canary"]) => `${formatValue(bad / n, "rate")} (${bad}/${n})`;
  const rates = `${subject} is ${rate(canary)}, against ${rate(control)} in the control`;
  const allowed = `the margin of ${formatSize(margin, "rate")}`;
  if (status === "pass") return { reason: `${rates}, which is within ${allowed}.` };
  if (status === "fail") {
    const action = "Roll back, then compare the canary's bad trials with the control's.";
    return { reason: `${rates}: worse by more than ${allowed}, and by more than noise.`, action };
  }
  return {
    reason: `${rates}. It could still be ${formatSize(interval[1], "rate")} worse, past ${allowed}.`,
    action: more === null ? "The difference is too near the margin to call. Fix the agent, or widen `margin`." : wait,
  };
}
