import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";

/** Whether every trial of the slices that require a review has had one. */
export function checkRequiredReviews({ config, slices }: CheckContext) {
  return slices
    .filter(({ options, grades }) => options.review && grades.length > 0)
    .map(({ name: slice, key, grades }) => {
      const facts = { name: "review", slice, location: config.locate(["slices", key, "review"]) };
      const trials = grades.filter(({ judged }) => !judged?.review);
      if (trials.length === 0) return finding("reviewed", "pass", facts);
      return finding("review-missing", "inconclusive", { ...facts, trials });
    });
}

/** Whether a reviewer said no to any trial, whether or not its slice requires a review. */
export function checkRejections({ candidate }: CheckContext) {
  const trials = candidate.grades.filter(({ judged }) => judged?.review === "rejected");
  if (trials.length === 0) return [];
  return [finding("review-rejected", "fail", { layer: "policy", name: "review-rejected", trials })];
}
