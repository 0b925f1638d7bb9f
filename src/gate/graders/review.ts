import type { Config } from "../../config/config.ts";
import type { Grade } from "../../model/grade.ts";
import type { Check } from "../../model/report.ts";
import { counted, quote } from "../../model/text.ts";
import { evidenceCheck, trialLabel } from "../checks.ts";
import type { Slice } from "../slices.ts";

export const HOW_TO_REVIEW =
  "Write the queue with `trajectory-gate judge --review <file>`, fill in its `review` column, and gate it with the results.";

/** Whether the slices that require review have had it, and whether any reviewer said no. */
export function checkReviews({ locate }: Config, slices: readonly Slice[], grades: readonly Grade[]): Check[] {
  const checks = slices
    .filter((slice) => slice.options.review && slice.grades.length > 0)
    .map(({ name, key, grades: inSlice }) => {
      const at = { slice: name, location: locate(["slices", key, "review"]) };
      const items = inSlice.filter(({ judged }) => !judged?.review).map(trialLabel);
      if (items.length === 0) return evidenceCheck("review", "pass", `Every trial of ${quote(name)} was reviewed.`, at);
      const reason = `${counted(items.length, "trial")} of ${quote(name)} had no review of this run.`;
      return evidenceCheck("review", "inconclusive", reason, { ...at, items, action: HOW_TO_REVIEW });
    });
  const items = grades.filter(({ judged }) => judged?.review === "rejected").map(trialLabel);
  if (items.length === 0) return checks;
  const reason = `Review rejected ${counted(items.length, "trial")}.`;
  const action = "Fix what the reviewer found, and run the evals again.";
  return [...checks, evidenceCheck("review-rejected", "fail", reason, { layer: "policy", items, action })];
}
