import type { Config } from "../config/config.ts";
import { listRules } from "../config/rule-list.ts";
import { DEFAULT_METRIC, isDefault } from "../config/thresholds.ts";
import { NEEDS_OUTCOMES, scoreValue } from "../metrics/define.ts";
import { findMetric } from "../metrics/lookup.ts";
import { countOf } from "../model/collections.ts";
import type { Grade, Run } from "../model/grade.ts";
import { sliceKeyOf } from "./slices.ts";

/** What a merge makes of the trials' outcomes. */
export interface Outcomes {
  /** `required`: each trial needs one. `optional`: rules and scores decide. `unmarked`: rewards need a pass mark. */
  readonly use: "required" | "optional" | "unmarked";
  /** The run, with a pass for each trial that needs no outcome and kept every hard rule. */
  readonly settle: (run: Run) => Run;
}

/** Grades do not depend on this, so shards stay valid when a config starts or stops asking for outcomes. */
export function outcomesFor(config: Config, candidate: Run, baseline: Run | undefined): Outcomes {
  const runs = baseline ? [candidate, baseline] : [candidate];
  const unmarked = config.import?.pass_mark === undefined && lackPassMark(runs);
  const lacksOutcome = (grade: Grade) => grade.success === null || (unmarked && rewardOf(grade) !== undefined);
  const needsNone =
    config.evidence.outcomes === false ? () => true : decidedByScore(config, baseline ?? candidate, lacksOutcome);
  const isExempt = (grade: Grade) => lacksOutcome(grade) && needsNone(grade);
  if (!runs.some((run) => run.grades.some(isExempt)))
    return { use: unmarked ? "unmarked" : "required", settle: (run) => run };

  const hard = new Set(listRules(config).flatMap((rule) => (rule.hard ? rule.name : [])));
  const byRules = (grade: Grade): Grade => {
    const undecided = grade.findings.some(({ rule, status }) => status === "inconclusive" && hard.has(rule));
    return { ...grade, success: null, verdict: grade.brokeHardRule ? "fail" : undecided ? "inconclusive" : "pass" };
  };
  return {
    use: "optional",
    settle: (run) => ({ ...run, grades: run.grades.map((grade) => (isExempt(grade) ? byRules(grade) : grade)) }),
  };
}

/** The trials that a blocking threshold on a score speaks for, where the config has none on success. */
function decidedByScore(config: Config, reference: Run, lacksOutcome: (grade: Grade) => boolean) {
  const gated = Object.entries(config.slices).flatMap(([slice, { thresholds }]) =>
    Object.entries(thresholds).flatMap(([name, { thresholds: limits, severity }]) =>
      limits.map((threshold) => ({ slice, metric: findMetric(name)!, threshold, severity })),
    ),
  );
  const scores = gated.filter(({ metric, severity }) => metric.score !== undefined && severity === "fail");
  const onSuccess = gated.filter(
    ({ metric }) =>
      metric.name === DEFAULT_METRIC || metric.name.startsWith("pass^") || metric.needs === NEEDS_OUTCOMES,
  );
  // The default comparison of success stands if there were outcomes to compare: then a harness has lost them.
  const asksForSuccess =
    config.evidence.outcomes === true ||
    onSuccess.some(({ threshold }) => !isDefault(threshold)) ||
    (onSuccess.some(({ slice }) => slice === "all") && !reference.grades.every(lacksOutcome));
  const isIn = (grade: Grade, key: string) =>
    key === "all" || grade.slices.some((name) => sliceKeyOf(name, config) === key);
  return (grade: Grade) =>
    !asksForSuccess &&
    scores.some(({ slice, metric }) => scoreValue(grade.scores?.[metric.score!]) !== null && isIn(grade, slice));
}

function rewardOf({ scores }: Grade): number | undefined {
  return typeof scores?.reward === "number" ? scores.reward : undefined;
}

/**
 * Only a reward of 1 is a success by default. That says little when rewards go above 1,
 * or when every run earns partial credit more often than the whole.
 */
function lackPassMark(runs: readonly Run[]): boolean {
  const isFull = (reward: number) => Math.abs(reward - 1) <= 1e-6;
  const fitsOutcome = (grade: Grade) => rewardOf(grade) === undefined || grade.success === isFull(rewardOf(grade)!);
  if (!runs.every(({ grades }) => grades.every(fitsOutcome))) return false;
  const counts = runs.map(({ grades }) => ({
    full: countOf(grades, (grade) => grade.success === true),
    partial: countOf(grades, (grade) => !grade.success && (rewardOf(grade) ?? 0) > 0),
    above: grades.some((grade) => !grade.success && (rewardOf(grade) ?? 0) > 1),
  }));
  return (
    counts.some(({ above }) => above) ||
    (counts.some(({ partial }) => partial > 0) && counts.every(({ full, partial }) => full === 0 || partial > full))
  );
}
