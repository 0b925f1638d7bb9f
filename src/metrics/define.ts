import type { Grade } from "../model/grade.ts";
import { type Measures, readerOf } from "../model/measures.ts";
import type { Layer, Unit } from "../model/report.ts";

/** A trial's number. Null: it should have one and the evidence lacks it. Undefined: the metric is not about it. */
export type Observe = (grade: Grade) => number | null | undefined;

/** How trials' numbers become one. It also picks the test against the baseline. */
export type Aggregation =
  | { readonly kind: "rate" | "sum" | "mean" | "coverage" }
  | { readonly kind: "ratio"; readonly over: (grade: Grade) => number }
  | { readonly kind: "quantile"; readonly q: number }
  | { readonly kind: "pass^k"; readonly k: number };

export interface Metric {
  readonly name: string;
  readonly layer: Layer;
  readonly unit: Unit;
  /** Left out where neither direction is better in itself. */
  readonly better?: "higher" | "lower";
  readonly observe: Observe;
  /** The name of the score that `observe` reads, when it is one of the user's own. */
  readonly score?: string;
  readonly aggregation: Aggregation;
  /** What to do when the evidence cannot supply it. */
  readonly needs: string;
}

/** A metric, or a family of them, as the reference page and its tests know it. */
export interface MetricFamily {
  /** As the docs show it, such as `pass^k`. */
  readonly pattern: string;
  readonly layer: Layer;
  readonly numerator: string;
  readonly denominator: string;
  /** A member's name, and its value on the worked example of the reference page. */
  readonly example: readonly [name: string, value: number];
  resolve(name: string): Metric | undefined;
  /** The members that a report lists. */
  members(seen: { readonly trialsPerTask: number; readonly scores: readonly string[] }): string[];
}

export function defineMetric(
  metric: Metric & { readonly numerator: string; readonly denominator: string; readonly example: number },
): MetricFamily {
  return {
    ...metric,
    pattern: metric.name,
    example: [metric.name, metric.example],
    resolve: (name) => (name === metric.name ? metric : undefined),
    members: () => [metric.name],
  };
}

export const NEEDS_OUTCOMES = "Record `success` or `reward` for each trial.";
export const NEEDS_TRAJECTORIES = "Record `messages` or `steps`, with tool results, for each trial.";

export const validSuccess = (grade: Grade): number => (grade.verdict === "pass" ? 1 : 0);

/** A trial that passed on rules and scores alone is not known to be a success. */
export const knownValidSuccess: Observe = (grade) =>
  grade.success === null && grade.verdict === "pass" ? null : validSuccess(grade);

export function scoreValue(score: unknown): number | null {
  return typeof score === "number" || typeof score === "boolean" ? Number(score) : null;
}

export function measure(name: keyof Measures): Observe {
  return readerOf(name);
}

export const STATISTICS: Readonly<Record<string, Aggregation>> = {
  mean: { kind: "mean" },
  p50: { kind: "quantile", q: 0.5 },
  p95: { kind: "quantile", q: 0.95 },
  max: { kind: "quantile", q: 1 },
};
