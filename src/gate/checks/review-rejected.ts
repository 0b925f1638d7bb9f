import { expectation } from "../finding.ts";
import { defineCheck } from "./define.ts";

/** Whether a reviewer said no to any trial, whether or not its slice requires a review. */
export const checkRejections = defineCheck({ serves: "both" }, ({ candidate }) =>
  expectation("review-rejected", "fail", {
    layer: "policy",
    name: "review-rejected",
    short: { trials: candidate.grades.filter(({ assessment }) => assessment?.review === "rejected") },
    fault: ["was rejected in review", "were rejected in review"],
    action: "Fix what the reviewer found, and run the evals again.",
  }),
);
