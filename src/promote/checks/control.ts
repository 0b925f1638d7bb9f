import { findConflicts } from "../../gate/checks/duplicates.ts";
import { findUnreadable } from "../../gate/checks/readable.ts";
import { finding } from "../../gate/finding.ts";
import { sliceKeyOf } from "../../gate/slices.ts";
import { countOf, unique } from "../../model/collections.ts";
import type { Grade, Run } from "../../model/grade.ts";
import type { CanaryComparison } from "../../model/promotion.ts";
import { type Arm, FEWEST_PER_ARM, testCanary, trafficToDecide } from "../../stats/canary.ts";
import type { PromotionContext, PromotionRequest } from "../context.ts";
import { observations, type Signal, signalsOf } from "../signals.ts";

const DEFAULT_MARGIN = 0.05;
const STATUS = { promote: "pass", hold: "inconclusive", rollback: "fail" } as const;

/** Whether there is a control that the canary can be compared with. */
export function checkControl({ promotion: { config, from, to, live, control } }: PromotionContext) {
  if (!from) return [];
  const name = "control";
  if (!control) {
    const { margin, max_duration_ms: duration, max_cost_usd: cost } = to.live ?? {};
    if (!margin && !duration && !cost) return [finding("control-absent", "warn", { name })];
    const location = config.locate(["stages", to.name, "live"]);
    return [finding("control-needed", "inconclusive", { name, stage: to.name, location })];
  }
  const liveFiles = new Set(live.files.map(({ file }) => file));
  const files = control.files.map(({ file }) => file).filter((file) => liveFiles.has(file));
  return [
    ...findUnreadable(control, "control", name),
    ...(files.length > 0 ? [finding("control-is-canary", "inconclusive", { name, files })] : []),
    ...findConflicts(control, "control", name),
  ];
}

/** Whether the canary is no worse than the control, overall and in each critical slice. */
export function checkCanary({ promotion }: PromotionContext) {
  const { config, to, live, control } = promotion;
  if (!control || live.grades.length === 0 || control.grades.length === 0) return [];
  const margin = to.live?.margin ?? DEFAULT_MARGIN;
  const recorded = signalsOf(to, control.grades).map((signal) => ({
    signal,
    inCanary: shareRecording(live, signal),
    inControl: shareRecording(control, signal),
  }));
  const measured = recorded.filter(({ inCanary, inControl }) => inCanary > 0 && inControl > 0);
  const slices = decisiveSlices(promotion);
  const budget = [margin, config.statistics.alpha, slices.length * measured.length] as const;

  const compare = (slice: string, signal: Signal) => {
    const arms = { canary: tally(live.grades, slice, signal), control: tally(control.grades, slice, signal) };
    const { decision, interval } = testCanary(arms, ...budget);
    const more = decision === "hold" ? trafficToDecide(arms, ...budget) : null;
    const [{ name, layer }, status] = [signal, STATUS[decision]];
    const compared: CanaryComparison = { slice, name, status, ...arms, margin, interval, more_trials: more };
    return finding("canary", status, { layer, slice, name, signal, compared, fewest: FEWEST_PER_ARM });
  };
  return [
    ...(measured.length === 0 ? [finding("nothing-to-compare", "inconclusive", { name: "control" })] : []),
    ...recorded.flatMap((shares) => findGaps(shares, margin)),
    ...slices.flatMap((slice) => measured.map(({ signal }) => compare(slice, signal))),
  ];
}

function shareRecording({ grades }: Run, { isBad }: Signal): number {
  return countOf(grades, (grade) => isBad(grade) !== null) / grades.length;
}

/** What is wrong with how a signal is recorded, given the share of each side's trials that record it. */
function findGaps(shares: { signal: Signal; inCanary: number; inControl: number }, margin: number) {
  const { signal, inCanary, inControl } = shares;
  const facts = { layer: signal.layer, slice: "all", name: signal.name, ...shares };
  const isMeasured = inCanary > 0 && inControl > 0;
  // Both sides may sample. But traces that only the canary loses could be its bad ones.
  if (isMeasured && inControl - inCanary <= margin) return [];
  const isOptional = inCanary + inControl === 0 && !signal.demanded;
  return [finding("signal-unrecorded", isOptional ? "skipped" : "inconclusive", facts)];
}

/** `all`, and the critical slices. A critical slice with no live trial is kept, so that it holds the promotion. */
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
