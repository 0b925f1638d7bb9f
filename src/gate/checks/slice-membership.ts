import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";

/** A trial that lacks the tag is left out of a slice. On a critical one, that must not hide a failure. */
export function checkSliceMembership({ config, candidate, purpose, baseline }: CheckContext) {
  return Object.entries(config.slices).flatMap(([slice, { critical, where = "" }]) => {
    // A promotion uses only the critical slices, and only to compare them with a control.
    if (purpose === "promotion" && !(critical && baseline.runs.length > 0)) return [];
    const trials = candidate.grades.filter((grade) => grade.undecidedSlices.includes(slice));
    if (trials.length === 0) return [];
    const status = critical && trials.some((grade) => grade.verdict !== "pass") ? "inconclusive" : "warn";
    const location = config.locate(["slices", slice, "where"]);
    return [finding("slice-undecided", status, { name: "slice-membership", slice, location, where, trials })];
  });
}
