import { expectation } from "../finding.ts";
import { defineCheck } from "./define.ts";

export const HOW_TO_REVIEW =
  "Write the queue with `trajectory-gate judge --review <file>`, fill in its `review` column, and gate it with the results.";

/** Whether every trial of the slices that require a review has had one. */
export const checkRequiredReviews = defineCheck({ serves: "merge" }, ({ config, slices }) =>
  slices
    .filter(({ options, grades }) => options.review && grades.length > 0)
    .flatMap(({ name: slice, key, grades }) =>
      expectation("reviewed", "inconclusive", {
        name: "review",
        slice,
        location: config.locate(["slices", key, "review"]),
        of: slice,
        short: { trials: grades.filter(({ assessment }) => !assessment?.review) },
        fault: "had no review of this run",
        met: "was reviewed",
        action: HOW_TO_REVIEW,
      }),
    ),
);
