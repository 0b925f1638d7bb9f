import type { FindingOf } from "../../gate/finding.ts";
import { formatSize, formatValue } from "../../model/numbers.ts";
import type { CanaryComparison } from "../../model/promotion.ts";
import { counted, quote } from "../../model/text.ts";
import type { checkCanary } from "../../promote/checks/canary.ts";
import type { checkNewScores, checkReleaseRates } from "../../promote/checks/release-rates.ts";
import type { EventName, Signal } from "../../promote/signal.ts";
import { FEWEST_PER_ARM } from "../../stats/canary.ts";
import { rateOf } from "../../stats/users.ts";
import { GIVE_CONTROL } from "./promotion-control.ts";
import type { Wording, Words } from "./words.ts";

/** For each bad event, what a trace must record, and what completes "the share of trials…". */
const EVENTS: Readonly<Record<EventName, { readonly needs: string; readonly which?: string }>> = {
  failed_task_rate: { needs: "`success` or `reward`", which: "that failed their task" },
  error_rate: { needs: "`stop_reason`", which: "that ended in an error" },
  no_reply_rate: { needs: "the agent's replies", which: "that ended with no reply" },
  unrecovered_failure_rate: { needs: "tool results", which: "with a failed call that was not recovered" },
  slow_trial_rate: { needs: "`duration_ms`" },
  costly_trial_rate: { needs: "`cost_usd`" },
  token_heavy_trial_rate: { needs: "`tokens`" },
};

const ROLL_BACK = "Roll back, then compare the canary's bad trials with the control's.";

/** The bad events and scores of a canary. */
export const SIGNAL_WORDING: Wording<FindingOf<typeof checkCanary | typeof checkReleaseRates | typeof checkNewScores>> =
  {
    "nothing-to-compare": () => ({
      reason: "the canary and the control record nothing to compare.",
      action: "Record outcomes, scores, tool results, `duration_ms` or `cost_usd` in both.",
    }),
    "signal-unrecorded": ({ status, signal, inCanary, inControl }) => {
      const needs = signal.scale ? quote(signal.name) : EVENTS[signal.name as EventName].needs;
      const off = signal.off ? `, or leave it out with ${quote(`live.${signal.off}`)}` : "";
      const action = status === "skipped" ? undefined : `Record ${needs} on both sides alike${off}.`;
      if (inCanary > 0 && inControl > 0) {
        const [ours, theirs] = [inCanary, inControl].map((share) => formatValue(share, "rate"));
        return {
          reason: `only ${ours} of the canary's trials record ${needs}, against ${theirs} of the control's.`,
          action,
        };
      }
      const side = inCanary === 0 ? "canary" : "control";
      const who = inCanary + inControl === 0 ? "neither side records" : `the ${side} does not record`;
      return { reason: `${quote(signal.name)} is not measured: ${who} ${needs}.`, action };
    },
    canary: ({ signal, compared }) => describeComparison(signal, compared),
    "canary-recent": ({ status, signal, compared }) => ({
      reason: `${bothSides(signal, compared)}: worse by more than ${theMargin(compared)}.`,
      action:
        status === "fail" ? ROLL_BACK : "Find out what changed of late. If it was a passing fault, ask again later.",
    }),
    "canary-broken": ({ signal, compared }) => ({
      reason: `${bothSides(signal, compared)}, so nothing shows that the canary works.`,
      action: `Find what fails on both sides, or what records them as failing. Then pass the traffic since it was fixed.${signal.name === "no_reply_rate" ? ` If these traces leave replies out, set ${quote(`live.${signal.off}`)}.` : ""}`,
    }),
    "canary-heavy-users": ({ signal, slice, compared }) => {
      const [ours, theirs] = [compared.trials.canary, compared.trials.control].map((arm) =>
        formatBadness(rateOf(arm), signal.scale),
      );
      return {
        reason: `${subjectOf(signal, slice, undefined)} is ${ours}, against ${theirs} in the control, though few users account for the gap.`,
        action:
          "Read the traces of the busiest users. If one id stands for many people, give each their own, or leave `user` out.",
      };
    },
    "score-undirected": ({ status, signal, compared }) =>
      status === "pass"
        ? { reason: `${bothSides(signal, compared)}, which shows no shift.` }
        : {
            reason: `${bothSides(signal, compared)}, and which way is better is not known.`,
            action: askDirection(signal),
          },
    "score-collapsed": ({ slice, signal, rate, earlier, newest }) => ({
      reason: `${subjectOf(signal, slice, newest)} is ${formatBadness(rate, signal.scale)}, ${earlier === undefined ? "which is poor" : `against ${formatBadness(earlier, signal.scale)} earlier`}, and the release's evals lack this score.`,
      action: `Read the canary's bad trials. If this level is usual, a control will show it. ${GIVE_CONTROL} Or set ${quote(`live.${signal.off}`)}.`,
    }),
    "release-rate": ({ status, slice, signal, rate, expected, newest }) => {
      const [ours, theirs] = [rate, expected].map((badness) => formatBadness(badness, signal.scale));
      const reason = `${subjectOf(signal, slice, newest)} is ${ours}, and the release's evals account for ${theirs}.`;
      if (status === "pass") return { reason };
      const action = `Read the canary's bad trials. If production is only harder than the evals, a control will show it. ${GIVE_CONTROL}`;
      if (signal.name === "no_reply_rate")
        return { reason, action: `${action} If these traces leave replies out, set ${quote(`live.${signal.off}`)}.` };
      return { reason, action: signal.scale?.known === false ? askDirection(signal) : action };
    },
  };

function askDirection({ name }: Signal): string {
  const setting = `scores: { ${JSON.stringify(name.replace("scores.", ""))}: higher }`;
  return `Say which way is better under the stage's \`live\`, as ${quote(setting)} or \`lower\`. \`false\` leaves it out.`;
}

function subjectOf({ name, limit, scale }: Signal, slice: string, newest: number | undefined): string {
  const within = slice === "all" ? "" : ` in ${quote(slice)}`;
  const trials = newest ? `the newest ${newest} trials` : "trials";
  if (scale) return `the mean of ${quote(name)}${newest ? ` over ${trials}` : ""}${within}`;
  const { needs, which } = EVENTS[name as EventName];
  const format = (value: number) =>
    name === "token_heavy_trial_rate"
      ? counted(Math.round(value), "token")
      : formatValue(value, name === "slow_trial_rate" ? "ms" : "usd");
  const most = limit === undefined ? `a limit on ${needs}` : format(limit);
  return `the share of ${trials}${within} ${which ?? `over ${most}`}`;
}

function formatBadness(rate: number, scale: CanaryComparison["scale"]): string {
  return scale ? formatValue(scale.best + rate * (scale.worst - scale.best), "score") : formatValue(rate, "rate");
}

/** "10% (60/600)", "90% (5400/6000 trials, 600 users)" or, for a score, "4.2 (600 trials)". */
export function describeSide(comparison: CanaryComparison, side: "canary" | "control"): string {
  const {
    scale,
    [side]: users,
    trials: { [side]: trials },
  } = comparison;
  if (users.n === 0) return "unknown";
  const grouped = users.n < trials.n;
  const counts = scale ? counted(trials.n, "trial") : `${trials.bad}/${trials.n}${grouped ? " trials" : ""}`;
  return `${formatBadness(rateOf(users), scale)} (${counts}${grouped ? `, ${counted(users.n, "user")}` : ""})`;
}

function bothSides(signal: Signal, compared: CanaryComparison): string {
  const subject = subjectOf(signal, compared.slice, compared.newest);
  return `${subject} is ${describeSide(compared, "canary")}, against ${describeSide(compared, "control")} in the control`;
}

function formatGap(gap: number, { scale }: CanaryComparison): string {
  return scale ? formatSize(gap * (scale.worst - scale.best), "score") : formatSize(gap, "rate");
}

function theMargin(compared: CanaryComparison): string {
  return `the margin of ${formatGap(compared.margin, compared)}`;
}

function describeComparison(signal: Signal, compared: CanaryComparison): Words {
  const { slice, status, canary, control, margin, interval, more_trials: more } = compared;
  const rates = bothSides(signal, compared);
  const isSmall = Math.min(canary.n, control.n) < FEWEST_PER_ARM;
  if (status === "fail")
    return {
      reason: `${rates}: worse by more than ${theMargin(compared)}, and by more than noise.`,
      action: ROLL_BACK,
    };
  if (status === "pass") {
    const isShown = interval !== null && !isSmall && interval[1] < margin;
    return { reason: `${rates}, which ${isShown ? `is within ${theMargin(compared)}` : "shows no harm"}.` };
  }
  const unit = canary.n < compared.trials.canary.n ? "users" : "trials";
  const wait =
    more === null ? "Wait for more traffic." : `Wait for about ${more} more canary ${unit}, at the present rates.`;
  if (!interval || (isSmall && !signal.onlyIfWorse)) {
    return {
      reason: `${subjectOf(signal, slice, undefined)} rests on ${canary.n} in the canary and ${control.n} in the control, and it takes ${FEWEST_PER_ARM} of each.`,
      action: interval ? wait : "Send both sides such traffic, and check the slice's `where` against its tags.",
    };
  }
  return {
    reason: `${rates}. It could still be ${formatGap(interval[1], compared)} worse, past ${theMargin(compared)}.`,
    action: more === null ? "The difference is too near the margin to call. Fix the agent, or widen `margin`." : wait,
  };
}
