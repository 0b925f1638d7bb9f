import { isUnfinished } from "../adaptive/sampling.ts";
import type { CheckContext, Purpose } from "../context.ts";
import type { CheckFinding, FindingOf } from "../finding.ts";
import { withdrawUntrusted } from "../graders/trust.ts";
import { checkBaseline } from "./baseline.ts";
import { checkBundleCompatible } from "./bundle-compatible.ts";
import { checkBundleFresh } from "./bundle-fresh.ts";
import { checkBundleKnown } from "./bundle-known.ts";
import { checkBundleUniform } from "./bundle-uniform.ts";
import { checkComparable } from "./comparable.ts";
import { checkCopies } from "./copies.ts";
import { checkCoverage } from "./coverage.ts";
import { checkDuplicates } from "./duplicates.ts";
import { checkErosion } from "./erosion.ts";
import { checkGraderBias } from "./grader-bias.ts";
import { checkGraderCalibration } from "./grader-calibration.ts";
import { checkGraderFresh } from "./grader-fresh.ts";
import { checkAnySuccess, checkOutcomes } from "./outcomes.ts";
import { checkQuarantine } from "./quarantine.ts";
import { checkReadable } from "./readable.ts";
import { checkRenames } from "./renames.ts";
import { checkRejections } from "./review-rejected.ts";
import { checkRequiredReviews } from "./review-required.ts";
import { checkRules } from "./rules.ts";
import { checkSampling } from "./sampling.ts";
import { checkSliceMembership } from "./slice-membership.ts";
import { checkSliceSize } from "./slice-size.ts";
import { checkTaskChanges } from "./task-changes.ts";
import { checkThresholds } from "./thresholds.ts";
import { checkToolNames } from "./tool-names.ts";
import { checkUngatedScores } from "./ungated-scores.ts";
import { checkWaivers } from "./waivers.ts";

interface ListedCheck {
  readonly run: (context: CheckContext) => readonly CheckFinding[];
  readonly serves: Purpose | "both";
  /** It has nothing to say of an adaptive run that is only part of the way. */
  readonly needsAllTrials?: true;
}

/** Every check. Within a layer, a report keeps this order, and the first that blocks gives the headline. */
const CHECKS = [
  { run: checkSampling, serves: "merge" },
  { run: checkReadable, serves: "both" },
  { run: checkDuplicates, serves: "both" },
  { run: checkCoverage, serves: "merge", needsAllTrials: true },
  { run: checkOutcomes, serves: "merge" },
  { run: checkBundleKnown, serves: "merge" },
  { run: checkBundleUniform, serves: "merge" },
  { run: checkBundleFresh, serves: "merge" },
  { run: checkBundleCompatible, serves: "merge" },
  { run: checkCopies, serves: "merge" },
  { run: checkBaseline, serves: "merge" },
  { run: checkComparable, serves: "merge" },
  { run: checkTaskChanges, serves: "merge" },
  { run: checkRenames, serves: "merge" },
  { run: checkSliceMembership, serves: "both" },
  { run: checkSliceSize, serves: "merge", needsAllTrials: true },
  { run: checkRules, serves: "both" },
  { run: checkToolNames, serves: "both" },
  { run: checkWaivers, serves: "merge", needsAllTrials: true },
  { run: checkThresholds, serves: "merge", needsAllTrials: true },
  { run: checkErosion, serves: "merge", needsAllTrials: true },
  { run: checkQuarantine, serves: "merge" },
  { run: checkAnySuccess, serves: "merge", needsAllTrials: true },
  { run: checkUngatedScores, serves: "merge", needsAllTrials: true },
  { run: checkGraderFresh, serves: "both" },
  { run: checkGraderCalibration, serves: "merge" },
  { run: checkGraderBias, serves: "both" },
  { run: checkRequiredReviews, serves: "merge" },
  { run: checkRejections, serves: "both" },
] as const satisfies readonly ListedCheck[];

type ListedFinding = FindingOf<(typeof CHECKS)[number]["run"]>;

export type GateFinding = FindingOf<typeof withdrawUntrusted<ListedFinding>>;

/** The findings of the checks that serve the context's purpose. */
export function runChecks(context: CheckContext): GateFinding[] {
  const { purpose, candidate } = context;
  // A first stage needs no live traffic. Where a later one does, the promotion's own checks say so.
  if (purpose === "promotion" && candidate.grades.length + candidate.problems.length === 0) return [];
  const serving = CHECKS.filter(
    ({ serves, needsAllTrials }: ListedCheck) =>
      (serves === "both" || serves === purpose) && !(needsAllTrials && isUnfinished(context.sampling)),
  );
  const findings = serving.flatMap(({ run }): ListedFinding[] => run(context));
  return withdrawUntrusted(findings, context);
}
