import { findMetric } from "../../metrics/lookup.ts";
import type { Grade } from "../../model/grade.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { defineCheck } from "./define.ts";

const name = "outcomes";

/** Whether every trial has the outcome that it needs, and whether anything decides where none is needed. */
export const checkOutcomes = defineCheck({ serves: "merge" }, (context: CheckContext) => {
  const { config, scored: candidate, coverage, outcomes } = context;
  if (candidate.grades.length === 0) return [];
  if (outcomes === "unmarked") return [finding("pass-mark-missing", "inconclusive", { name })];
  const isLacking = outcomes === "required" ? () => true : leftOpenByNoRule;
  const trials = candidate.grades.filter((grade) => grade.success === null && isLacking(grade));
  if (trials.length > 0) {
    const share = { decided: coverage.decided, expected: coverage.expected, required: config.evidence.min_coverage };
    const facts = { name, trials, share, all: trials.length === candidate.grades.length };
    return [finding("outcomes-missing", coverage.tolerated ? "warn" : "inconclusive", facts)];
  }
  if (outcomes === "required") return [finding("outcomes-known", "pass", { name })];
  if (checksAnything(context)) return [finding("outcomes-optional", "skipped", { name })];
  return [finding("nothing-checked", "inconclusive", { name })];
});

/** Whether no trial passed. That is more often a broken harness than an agent, and no comparison can see past it. */
export const checkAnySuccess = defineCheck(
  { serves: "merge", needsAllTrials: true },
  ({ scored: { grades }, coverage, outcomes, rules }: CheckContext) => {
    const isExplained =
      outcomes === "unmarked" ||
      coverage.decided === 0 ||
      rules.some(({ rule, unwaived }) => rule.hard && unwaived.length > 0);
    const passedOrNeedNot = grades.some(
      ({ verdict, success }) => verdict === "pass" || (outcomes === "optional" && success === null),
    );
    if (isExplained || passedOrNeedNot) return [];
    const facts = { trials: coverage.decided, waived: grades.some((grade) => grade.success && grade.brokeHardRule) };
    return [finding("no-valid-success", "inconclusive", { layer: "success", name: "any-success", ...facts })];
  },
);

function leftOpenByNoRule({ verdict, findings }: Grade): boolean {
  return verdict === "inconclusive" && findings.every(({ status }) => status !== "inconclusive");
}

/** Whether some trial faces a rule, or some threshold has a value to look at. */
function checksAnything({ candidate, rules, slices }: CheckContext): boolean {
  const facesRule = rules.some(
    ({ rule, runs }) => runs && candidate.grades.some((grade) => !grade.exempt.includes(rule.name)),
  );
  const hasValue = slices.some(({ options, candidate: sample }) =>
    Object.entries(options.thresholds).some(([metricName, { thresholds }]) => {
      const metric = findMetric(metricName)!;
      return thresholds.length > 0 && metric.layer !== "evidence" && sample.valueOf(metric).value !== null;
    }),
  );
  return facesRule || hasValue;
}
