import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";

/** Whether every trial of the slices that require a review has had one. */
export function checkRequiredReviews({ config, slices }: CheckContext) {
  return slices
    .filter(({ options, grades }) => options.review && grades.length > 0)
    .map(({ name: slice, key, grades }) => {
      const facts = { name: "review", slice, location: config.locate(["slices", key, "review"]) };
      const trials = grades.filter(({ assessment }) => !assessment?.review);
      if (trials.length === 0) return finding("reviewed", "pass", facts);
      return finding("review-missing", "inconclusive", { ...facts, trials });
    });
}
