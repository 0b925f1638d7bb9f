import type { GraderOptions } from "../../config/graders.ts";
import type { Grade } from "../../model/grade.ts";
import type { Mark } from "../../model/marks.ts";
import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { gradersOf } from "../graders/scores.ts";
import { versionsIn } from "../graders/versions.ts";
import { defineCheck } from "./define.ts";

/** Whether each grader's scores are of this run, and by the grader as the config now has it. */
export const checkGraderFresh = defineCheck({ serves: "both" }, (context: CheckContext) => {
  return gradersOf(context).flatMap(([grader, options]) => findingOf(context.candidate.grades, grader, options) ?? []);
});

function findingOf(grades: readonly Grade[], grader: string, options: GraderOptions) {
  const marked = (matches: (mark: Mark) => boolean) =>
    grades.filter(({ assessment }) => assessment?.marks[grader] && matches(assessment.marks[grader]));
  const facts = { name: "grader-fresh", grader, byHarness: options.model === undefined };
  const stale = marked(({ status }) => status === "other-version" || status === "other-trajectory");
  if (stale.length > 0) return finding("scores-stale", "inconclusive", { ...facts, trials: stale });
  const versions = versionsIn(grades, grader);
  if (versions.length > 1) return finding("scores-mixed", "inconclusive", { ...facts, versions });
  if (options.version === undefined) return undefined;
  const unversioned = marked(({ status, version }) => status !== "missing" && version === undefined);
  if (unversioned.length > 0) return finding("scores-unversioned", "warn", { ...facts, trials: unversioned });
  return versions.length > 0 ? finding("scores-current", "pass", facts) : undefined;
}
