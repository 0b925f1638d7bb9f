import { describeComponent } from "../../model/bundle.ts";
import { dayOf } from "../../model/days.ts";
import { formatLocation } from "../../model/error.ts";
import { formatValue } from "../../model/numbers.ts";
import { blocks, type Report } from "../../model/report.ts";
import { counted, quote } from "../../model/text.ts";
import type { PromotionFinding } from "../../promote/checks/all.ts";
import type { Transition } from "../../promote/stage.ts";
import { WORDING } from "./all.ts";
import { CONTROL_WORDING } from "./promotion-control.ts";
import { RELEASE_WORDING } from "./promotion-release.ts";
import { SIGNAL_WORDING } from "./promotion-signals.ts";
import type { Wording } from "./words.ts";

export const PROMOTION_WORDING: Wording<PromotionFinding> = {
  ...WORDING,
  ...RELEASE_WORDING,
  ...CONTROL_WORDING,
  ...SIGNAL_WORDING,
  // The control serves other requests, so a trial with the same name there is no excuse. It has a finding of its own.
  "rule-broken": (found) => WORDING["rule-broken"]({ ...found, inherited: [] }),
  "live-in-flight": ({ trials, leftOut }) => ({
    reason: `${counted(trials.length, "trace")} had not ended when exported${leftOut ? ", which `min_coverage` allows for" : ""}.`,
    action: leftOut
      ? undefined
      : "Export only traces that have ended, or allow for a few with `evidence.min_coverage`.",
    trials,
  }),
  "live-is-evals": () => ({
    reason: "the live traffic is the release's own eval results, or includes them.",
    action: "Pass only the traces of real requests, as paths (in the Action: `live-path`).",
  }),
  "live-before-release": ({ earlier, total, releasedMs }) => ({
    reason: `${earlier} of ${counted(total, "live trial")} began before the release's evals did, at ${new Date(releasedMs).toISOString()}.`,
    action:
      "Pass only the traffic since then. If the evals were run again midway, name the release that began the rollout.",
  }),
  "live-in-future": ({ endsMs, nowMs }) => ({
    reason: `the live traffic is dated up to ${dayOf(endsMs)}, and today is ${dayOf(nowMs)}.`,
    action: "Check the clock and the unit behind `started_at`, and this machine's clock.",
  }),
  "live-stale": ({ endedMs }) => ({
    reason: `the live traffic ended long ago, on ${dayOf(endedMs)}.`,
    action: "Pass the traffic up to the present, and check the clock behind `started_at`.",
  }),
  "live-stopped": ({ hours, inControl }) => ({
    reason: `the canary's traces stopped ${counted(Math.round(hours), "hour")} ago, and the control has had ${counted(inControl, "trial")} since.`,
    action: "Check that the canary is up and exports its traces, and pass its traffic up to the present.",
  }),
  "live-absent": ({ stage, from }) => ({
    reason: `${quote(stage)} needs live traffic from ${quote(from)}, and there is none.`,
    action: `Pass every trace since ${quote(from)} began, as paths (in the Action: \`live-path\`).`,
  }),
  "live-bundle-matches": () => ({ reason: "the live traffic is from the release's bundle." }),
  "live-bundle-differs": ({ status, strays, differing, total }) => ({
    reason: `${differing} of ${counted(total, "live trial")} did not record the bundle that the release tested${status === "warn" ? ", which `min_coverage` allows for" : ""}.`,
    action: "Record the whole `bundle` in every trace, and pass only this bundle's traffic with its own release.",
    items: strays.flatMap(({ seen, tested, components, source }) =>
      components.map((name) => {
        const [live, wanted] = [seen, tested].map((bundle) => quote(describeComponent(bundle[name])));
        return `${quote(name)} is ${live} at ${quote(formatLocation(source))}, and ${wanted} in the release`;
      }),
    ),
  }),
  "live-volume": ({ name, stage, observed, total, needed }) => {
    const which = name === "live-outcomes" ? " with an outcome" : "";
    const grouped = observed < total ? `, counting one for each user or conversation in ${total}` : "";
    const shared = observed * 50 < total ? " If one `user` or session id stands for many people, leave it out." : "";
    return {
      reason: `the canary has ${counted(observed, "trial")}${which}${grouped}, and ${quote(stage)} needs ${needed}.`,
      action:
        observed < needed
          ? `Wait for ${counted(needed - observed, observed < total ? "more user" : "more trial")}${which}.${shared}`
          : undefined,
    };
  },
  "live-untimed": ({ stage, needed, untimed, total }) => ({
    reason: `${untimed} of ${counted(total, "live trial")} have no time, and ${quote(stage)} needs ${counted(needed, "hour")} of traffic.`,
    action: "Record `started_at` in every trace.",
  }),
  "live-hours": ({ stage, hours, needed }) => ({
    reason: `the bulk of the live traffic spans ${counted(Math.floor(hours * 10) / 10, "hour")}, and ${quote(stage)} needs ${needed}.`,
    action: hours < needed ? `Wait for ${formatValue(needed - hours, "count", 2)} more hours of traffic.` : undefined,
  }),
  "effects-known": () => ({ reason: "no write's effect is unknown." }),
  "effects-unknown": ({ effects }) => ({
    reason: `${counted(effects.length, "write")} may or may not have happened.`,
    action:
      'Look each one up in the backend, then add `{"trace_id": "…", "tags": {"reconciled": true}}` to the traces.',
  }),
  drill: ({ status, stage, days, newest, isRecent }) => {
    const demand = `${quote(stage)} needs a rollback drill of this bundle to have succeeded within ${counted(days, "day")}.`;
    const day = newest && dayOf(newest.startedAtMs);
    const last = isRecent
      ? `The last one, on ${day}, ${newest?.success ? "did" : "did not"}.`
      : `The last one was on ${day}.`;
    const action =
      "Rehearse a rollback, and pass its record, with `task_id: rollback-drill`, `bundle`, `started_at` and `success`, as `--drill` (in the Action: `drill-path`).";
    return {
      reason: `${demand} ${newest ? last : "None is recorded."}`,
      action: status === "pass" ? undefined : action,
    };
  },
};

export function promotionNotes({ from, to }: Transition): string[] {
  return from ? [] : [`${quote(to.name)} is the first stage, so no live traffic is read.`];
}

export function promotionHeadline(
  { from, to, watch }: Transition,
  { verdict, checks, candidate, baselines }: Report,
): string {
  const blocking = checks.filter(blocks);
  const main = blocking.find((check) => check.status === verdict);
  if (main) {
    const lead =
      verdict === "fail" ? `Roll back from ${quote(from!.name)}` : `Hold ${watch ? "in" : "before"} ${quote(to.name)}`;
    const others = blocking.length - 1;
    const inControl = checks.find(({ kind }) => kind === "control-breaks-rule");
    return `${lead}. ${main.reason}${inControl ? ` ${inControl.reason}` : ""}${others > 0 ? ` ${counted(others, "more check blocks", "more checks block")}.` : ""}`;
  }
  const opening = `${watch ? "Stay in" : "Promote to"} ${quote(to.name)}. The release passed`;
  if (!from) return `${opening} its evals.`;
  const against = baselines.length > 0 ? "are within the margin of the control" : "were not compared with a control";
  const outcomes = checks.some(({ name, status }) => name === "failed_task_rate" && status === "pass");
  const aside = baselines.length > 0 && !outcomes ? " Success is not measured." : "";
  return `${opening}, and ${counted(candidate.trials, "live trial")} in ${quote(from.name)} ${against}.${aside}`;
}
