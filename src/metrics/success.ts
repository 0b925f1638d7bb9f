import { quote } from "../model/text.ts";
import {
  defineMetric,
  knownValidSuccess,
  type MetricFamily,
  NEEDS_OUTCOMES,
  scoreValue,
  STATISTICS,
} from "./define.ts";

export const taskSuccessRate = defineMetric({
  name: "task_success_rate",
  layer: "success",
  unit: "rate",
  better: "higher",
  numerator: "Successes, by the outcome alone",
  denominator: "Trials with an outcome",
  example: 3 / 4,
  aggregation: { kind: "rate" },
  observe: (grade) => (grade.success === null ? undefined : Number(grade.success)),
  needs: NEEDS_OUTCOMES,
});

export const validSuccessRate = defineMetric({
  name: "valid_success_rate",
  layer: "success",
  unit: "rate",
  better: "higher",
  numerator: "Successes that broke no hard rule",
  denominator: "Trials",
  example: 2 / 4,
  aggregation: { kind: "rate" },
  observe: knownValidSuccess,
  needs: NEEDS_OUTCOMES,
});

/** Past this, a list of every k says nothing more. A threshold may still name one. */
const MOST_LISTED = 64;

export const passK: MetricFamily = {
  pattern: "pass^k",
  layer: "success",
  numerator: "The sum, over tasks, of the chance that k of a task's trials are all valid successes",
  denominator: "Tasks with k trials or more",
  example: ["pass^2", 1 / 2],
  resolve(name) {
    const k = Number(/^pass\^([1-9]\d*)$/.exec(name)?.[1]);
    if (Number.isNaN(k)) return undefined;
    const needs = `Run each task at least ${k} times, with an outcome.`;
    return {
      name,
      layer: "success",
      unit: "rate",
      better: "higher",
      observe: knownValidSuccess,
      aggregation: { kind: "pass^k", k },
      needs,
    };
  },
  members: ({ trialsPerTask }) =>
    Array.from({ length: Math.min(trialsPerTask, MOST_LISTED) }, (_, k) => `pass^${k + 1}`),
};

export const prematureStopRate = defineMetric({
  name: "premature_stop_rate",
  layer: "success",
  unit: "rate",
  better: "lower",
  numerator: "Trials that claimed success (`stop.claim`) with a failed outcome",
  denominator: "Trials with an outcome",
  example: 1 / 4,
  aggregation: { kind: "rate" },
  observe: (grade) => (grade.success === null ? undefined : grade.counts.premature_stops),
  needs: "Say under `stop.claim` how the agent claims success, and record the trajectories.",
});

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
      score,
      observe: (grade) => scoreValue(grade.scores?.[score]),
      needs: `Record a number or boolean as ${quote(`scores.${score}`)} for every trial of this slice.`,
    };
  },
  members: (seen) => seen.scores.map((score) => `scores.${score}`),
};
