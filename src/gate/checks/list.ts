import { compareText } from "../../model/text.ts";
import { isUnfinished } from "../adaptive/sampling.ts";
import type { CheckContext } from "../context.ts";
import type { FindingOf } from "../finding.ts";
import { withdrawUntrusted } from "../graders/trust.ts";
import * as all from "./all.ts";

type Name = keyof typeof all;

/** Within a layer, a report keeps this order, and the first that blocks gives the headline. Any other check comes after. */
const FIRST: readonly Name[] = [
  "checkSampling",
  "checkReadable",
  "checkDuplicates",
  "checkCoverage",
  "checkOutcomes",
  "checkBundleKnown",
  "checkBundleUniform",
  "checkBundleFresh",
  "checkBundleCompatible",
  "checkCopies",
  "checkBaseline",
  "checkComparable",
  "checkTaskChanges",
  "checkRenames",
  "checkSliceMembership",
  "checkSliceSize",
  "checkRules",
  "checkToolNames",
  "checkWaivers",
  "checkThresholds",
  "checkErosion",
  "checkFallenTasks",
  "checkQuarantine",
  "checkAnySuccess",
  "checkUngatedScores",
  "checkGraderFresh",
  "checkGraderCalibration",
  "checkGraderBias",
  "checkRequiredReviews",
  "checkRejections",
];

const placeOf = (name: string) => (FIRST.includes(name as Name) ? FIRST.indexOf(name as Name) : FIRST.length);
const CHECKS = Object.entries(all)
  .sort(([a], [b]) => placeOf(a) - placeOf(b) || compareText(a, b))
  .map(([, check]) => check);

type ListedFinding = FindingOf<(typeof all)[Name]>;

export type GateFinding = FindingOf<typeof withdrawUntrusted<ListedFinding>>;

/** The findings of the checks that serve the context's purpose. */
export function runChecks(context: CheckContext): GateFinding[] {
  const { purpose, candidate } = context;
  // A first stage needs no live traffic. Where a later one does, the promotion's own checks say so.
  if (purpose === "promotion" && candidate.grades.length + candidate.problems.length === 0) return [];
  const serving = CHECKS.filter(
    ({ serves, needsAllTrials }) =>
      (serves === "both" || serves === purpose) && !(needsAllTrials && isUnfinished(context.sampling)),
  );
  const findings = serving.flatMap((check): ListedFinding[] => check(context));
  return withdrawUntrusted(findings, context);
}
