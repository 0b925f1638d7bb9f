import { quote } from "../../model/text.ts";
import { expectation } from "../finding.ts";
import { defineCheck } from "./define.ts";

/** A trial that lacks the tag is left out of a slice. On a critical one, that must not hide a failure. */
export const checkSliceMembership = defineCheck({ serves: "both" }, ({ config, candidate, purpose, baseline }) => {
  return Object.entries(config.slices).flatMap(([slice, { critical, where = "" }]) => {
    // A promotion uses only the critical slices, and only to compare them with a control.
    if (purpose === "promotion" && !(critical && baseline.runs.length > 0)) return [];
    const trials = candidate.grades.filter((grade) => grade.undecidedSlices.includes(slice));
    const status = critical && trials.some((grade) => grade.verdict !== "pass") ? "inconclusive" : "warn";
    const leftOut = `left out of ${quote(slice)}, because ${quote(where)} cannot be decided for`;
    return expectation("slice-undecided", status, {
      name: "slice-membership",
      slice,
      location: config.locate(["slices", slice, "where"]),
      short: { trials },
      fault: [`is ${leftOut} it`, `are ${leftOut} them`],
      action: "Tag every task, or say that untagged ones are outside with `has(tags.name) && ...`.",
    });
  });
});
