import { type MetricFamily, STATISTICS } from "./define.ts";
import { quote } from "../model/text.ts";

/** The user's own numbers. True counts as 1 and false as 0. */
export const scores: MetricFamily = {
  pattern: "scores.<name>",
  layer: "success",
  numerator: "The sum of that score. Add `.p50`, `.p95` or `.max` for those in place of the mean",
  denominator: "Trials",
  example: ["scores.tone", 3 / 4],
  resolve(name) {
    const [, score, statistic = "mean"] = /^scores\.(.+?)(?:\.(mean|p50|p95|max))?$/s.exec(name) ?? [];
    if (score === undefined) return undefined;
    return {
      name,
      layer: "success",
      unit: "score",
      aggregation: STATISTICS[statistic]!,
      observe(grade) {
        const value = grade.scores?.[score];
        return typeof value === "number" || typeof value === "boolean" ? Number(value) : null;
      },
      needs: `Record a number or boolean as ${quote(`scores.${score}`)} for every trial of this slice.`,
    };
  },
  members: (seen) => seen.scores.map((score) => `scores.${score}`),
};
