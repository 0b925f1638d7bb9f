import { countOf, unique } from "../model/collections.ts";
import type { Grade, Run } from "../model/grade.ts";
import { formatSize, formatValue } from "../model/numbers.ts";
import type { CanaryComparison } from "../model/promotion.ts";
import type { Check } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";
import { type Arm, FEWEST_PER_ARM, testCanary, trafficToDecide } from "../stats/canary.ts";
import { evidenceCheck } from "../gate/checks.ts";
import { checkDuplicates, unreadableCheck } from "../gate/readable.ts";
import { checkMembership } from "../gate/slice-checks.ts";
import { sliceKeyOf } from "../gate/slices.ts";
import { observations } from "./observations.ts";
import type { PromotionRequest } from "./request.ts";
import { type Signal, signalsOf } from "./signals.ts";
import { assessTelemetry } from "./telemetry.ts";

const DEFAULT_MARGIN = 0.05;
const STATUS = { promote: "pass", hold: "inconclusive", rollback: "fail" } as const;
const GIVE_CONTROL = "Pass the traffic of the bundle in service as `--control` (in the Action: `control-path`).";

interface Compared {
  readonly checks: readonly Check[];
  readonly comparisons: readonly CanaryComparison[];
}

/** Whether the canary is no worse than the control, overall and in each critical slice. */
export function compareWithControl(request: PromotionRequest): Compared {
  const { config, to, live, control } = request;
  if (!control) return { checks: [withoutControl(request)], comparisons: [] };
  const faults = checkControl(live, control);
  if (live.grades.length === 0 || control.grades.length === 0) return { checks: faults, comparisons: [] };

  const margin = to.live?.margin ?? DEFAULT_MARGIN;
  const telemetry = signalsOf(to, control.grades).map((signal) => assessTelemetry(signal, live, control, margin));
  const measured = telemetry.filter((found) => found.measured).map(({ signal }) => signal);
  const slices = decisiveSlices(request);
  const budget = [margin, config.statistics.alpha, slices.length * measured.length] as const;
  const results = slices.flatMap((slice) =>
    measured.map((signal) => {
      const arms = { canary: tally(live.grades, slice, signal), control: tally(control.grades, slice, signal) };
      const { decision, interval } = testCanary(arms, ...budget);
      const more = decision === "hold" ? trafficToDecide(arms, ...budget) : null;
      const { name, layer } = signal;
      const comparison = { slice, name, status: STATUS[decision], ...arms, margin, interval, more_trials: more };
      return { comparison, check: { layer, slice, name, status: comparison.status, ...describe(signal, comparison) } };
    }),
  );
  const nothing = evidenceCheck("control", "inconclusive", "The canary and the control record nothing to compare.", {
    action: "Record outcomes, tool results, `duration_ms` or `cost_usd` in both.",
  });
  return {
    checks: [
      ...faults,
      ...(measured.length === 0 ? [nothing] : []),
      ...checkMembership(config, live).filter(({ slice }) => config.slices[slice ?? ""]?.critical),
      ...telemetry.flatMap(({ checks }) => checks),
      ...results.map(({ check }) => check),
    ],
    comparisons: results.map(({ comparison }) => comparison),
  };
}

function withoutControl({ config, to }: PromotionRequest): Check {
  const { margin, max_duration_ms: duration, max_cost_usd: cost } = to.live ?? {};
  if (!margin && !duration && !cost) {
    const reason = "There is no control, so success, failures, latency and cost are not compared.";
    return evidenceCheck("control", "warn", reason, { action: GIVE_CONTROL });
  }
  return evidenceCheck("control", "inconclusive", `${quote(to.name)} needs a control, and there is none.`, {
    action: GIVE_CONTROL,
    location: config.locate(["stages", to.name, "live"]),
  });
}

function checkControl(live: Run, control: Run): Check[] {
  const shared = control.files.filter(({ file }) => live.files.some((other) => other.file === file));
  const overlap = `${listed(shared.map(({ file }) => quote(file)))} cannot be both the canary and its control.`;
  const duplicates = checkDuplicates(control, "control");
  return [
    unreadableCheck(control, "control", "The control"),
    shared.length > 0 ? evidenceCheck("control", "inconclusive", overlap, { action: GIVE_CONTROL }) : undefined,
    duplicates.status === "inconclusive"
      ? { ...duplicates, reason: `In the control, ${duplicates.reason}` }
      : undefined,
  ].filter((check) => check !== undefined);
}

/** `all`, and the critical slices. One that no live trial is in stays, and holds. */
function decisiveSlices({ config, live }: PromotionRequest): string[] {
  const seen = unique(live.grades.flatMap((grade) => grade.slices)).sort();
  return Object.entries(config.slices)
    .filter(([key, { critical }]) => critical || key === "all")
    .flatMap(([key]) => {
      const names = seen.filter((name) => sliceKeyOf(name, config) === key);
      return names.length > 0 ? names : [key];
    });
}

function tally(grades: readonly Grade[], slice: string, { isBad }: Signal): Arm {
  const known = grades.filter((grade) => (slice === "all" || grade.slices.includes(slice)) && isBad(grade) !== null);
  const observed = observations(known);
  return { bad: countOf(observed, (grade) => isBad(grade) === true), n: observed.length };
}

function describe({ label }: Signal, comparison: CanaryComparison): Pick<Check, "reason" | "action"> {
  const { slice, status, canary, control, margin, interval, more_trials: more } = comparison;
  const subject = `The share of trials${slice === "all" ? "" : ` in ${quote(slice)}`} ${label}`;
  const wait =
    more === null ? "Wait for more traffic." : `Wait for about ${more} more canary trials, at the present rates.`;
  if (!interval || Math.min(canary.n, control.n) < FEWEST_PER_ARM) {
    return {
      reason: `${subject} rests on ${canary.n} in the canary and ${control.n} in the control, and it takes ${FEWEST_PER_ARM} of each.`,
      action: interval ? wait : "Send both sides such traffic, and check the slice's `where` against its tags.",
    };
  }
  const rate = ({ bad, n }: Arm) => `${formatValue(bad / n, "rate")} (${bad}/${n})`;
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
