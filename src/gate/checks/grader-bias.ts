import type { CheckContext } from "../context.ts";
import { finding } from "../finding.ts";
import { countFlips, gradersOf, hasFlipped } from "../graders/scores.ts";
import { defineCheck } from "./define.ts";

/** Whether a grader's verdicts survived the changes that `judge --probe` tried. */
export const checkGraderBias = defineCheck({ serves: "both" }, (context: CheckContext) => {
  const { grades } = context.candidate;
  return gradersOf(context).flatMap(([grader]) => {
    const probes = countFlips(grades.map(({ assessment }) => assessment?.marks[grader]?.flips));
    if (probes.length === 0) return [];
    const trials = grades.filter(({ assessment }) => hasFlipped(assessment?.marks[grader]));
    return [
      finding("grader-probed", trials.length > 0 ? "warn" : "pass", { name: "grader-bias", grader, probes, trials }),
    ];
  });
});
