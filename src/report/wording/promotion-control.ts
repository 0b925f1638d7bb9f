import type { GateFinding } from "../../gate/checks/list.ts";
import type { FindingOf } from "../../gate/finding.ts";
import { dayOf } from "../../model/days.ts";
import { formatValue } from "../../model/numbers.ts";
import { counted, listed, quote } from "../../model/text.ts";
import { type checkBehaviour, type checkExercised, intentOf, type Shift } from "../../promote/checks/behaviour.ts";
import type { checkControl, checkControlRules } from "../../promote/checks/control.ts";
import type { Period } from "../../promote/traffic.ts";
import { unique } from "../../model/collections.ts";
import { itemsOf, type Wording } from "./words.ts";

export const GIVE_CONTROL = "Pass the traffic of the bundle in service as `--control` (in the Action: `control-path`).";

type Checks = typeof checkControl | typeof checkControlRules | typeof checkBehaviour | typeof checkExercised;

/** The control, and what the canary does beside it. */
export const CONTROL_WORDING: Wording<Exclude<FindingOf<Checks>, GateFinding>> = {
  "control-absent": () => ({
    reason: "there is no control, so the canary is held to the release's own rates, and latency and cost to none.",
    action: GIVE_CONTROL,
  }),
  "control-needed": ({ stage }) => ({
    reason: `${quote(stage)} needs a control, and there is none.`,
    action: GIVE_CONTROL,
  }),
  "control-unfit": ({ flaw }) => {
    if (flaw.cause === "same-files")
      return {
        reason: `${listed(flaw.files.map(quote))} cannot be both the canary and its control.`,
        action: GIVE_CONTROL,
      };
    if (flaw.cause === "same-bundle")
      return {
        reason: `${flaw.trials} of the control's ${counted(flaw.total, "trial")} ran the canary's own bundle.`,
        action: `${GIVE_CONTROL} Its \`bundle\` must record what differs.`,
      };
    return {
      reason: `the control ran ${during(flaw.control)} and the canary ${during(flaw.canary)}, so they cannot be compared.`,
      action: "Export the control's traffic over the same time as the canary's.",
    };
  },
  "control-untimed": () => ({
    reason: "the control has no times, so it may not have run beside the canary.",
    action: "Record `started_at` in the control's traces.",
  }),
  "control-breaks-rule": ({ rule, violations, total }) => ({
    reason: `the control breaks ${quote(rule)} too, in ${violations} of ${counted(total, "trial")} (${formatValue(violations / total, "rate")}).`,
    action: "Restoring it will not stop these violations. Withdraw the authority that they need, or fix both bundles.",
  }),
  "behaviour-alike": () => ({ reason: "the canary does much the same as the control, within its authority." }),
  "behaviour-shifted": ({ stage, shifts, hasControl }) => {
    const describe = (shift: Shift) => describeShift(shift, hasControl);
    const intents = unique(shifts.map(({ fact }) => intentOf(fact)));
    const setting = `intended: [${intents.map((name) => (/^[a-z][\w-]*$/i.test(name) ? name : JSON.stringify(name))).join(", ")}]`;
    return {
      reason: `the canary ${describe(shifts[0]!)}.`,
      items: shifts.length > 1 ? itemsOf(shifts, (shift) => `It ${describe(shift)}`) : undefined,
      action: `Read some of its traces. If the change is meant, add ${quote(setting)} under \`live\` of ${quote(stage)}.`,
    };
  },
  "live-exercised": ({ stage, widest, count }) => ({
    reason: `${quote(stage)} allows ${widest}s, and ${count > 0 ? counted(count, "live trial") : "no live trial"} made one that was not refused.`,
    action:
      count > 0
        ? undefined
        : `Pass the traffic that ran in ${quote(stage)}. If this is it, check that the agent was granted its ${widest}s.`,
  }),
};

function during({ fromMs, toMs }: Period): string {
  const time = (ms: number) => `${dayOf(ms)} ${new Date(ms).toISOString().slice(-13, -8)}`;
  return `from ${time(fromMs)} to ${time(toMs)}`;
}

const DOES: Partial<Record<Shift["fact"]["kind"], string>> = {
  "no-call": "calls no tool",
  "hands-over": "hands over",
  "same-reply": "gives one and the same reply",
  "same-apology": "gives one and the same apology",
};

function describeShift({ fact: { kind, tool }, slice, canary, expected, newest }: Shift, hasControl: boolean): string {
  const does = tool === undefined ? DOES[kind] : `${kind} ${quote(tool)}`;
  const trials = `${newest ? `its newest ${newest} trials` : "its trials"}${slice === "all" ? "" : ` in ${quote(slice)}`}`;
  const against = hasControl
    ? `against ${formatValue(expected, "rate")} in the control, allowing for the stage's authority`
    : `and the release's evals account for ${formatValue(expected, "rate")}`;
  return `${does} in ${formatValue(canary, "rate")} of ${trials}, ${against}`;
}
