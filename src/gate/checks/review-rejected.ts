import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";

/** Whether a reviewer said no to any trial, whether or not its slice requires a review. */
export function checkRejections({ candidate }: CheckContext) {
  const trials = candidate.grades.filter(({ assessment }) => assessment?.review === "rejected");
  if (trials.length === 0) return [];
  return [finding("review-rejected", "fail", { layer: "policy", name: "review-rejected", trials })];
}
