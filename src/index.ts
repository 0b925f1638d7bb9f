import { evaluate as runPipeline } from "./evaluate.ts";
import type { PromotionReport } from "./model/promotion.ts";
import type { Report } from "./model/report.ts";
import type { EvaluateOptions, PromoteOptions } from "./pipeline/options.ts";

export type { Bundle, Component } from "./model/bundle.ts";
export type { BehaviourChange, Divergence, FailureReason } from "./model/diagnosis.ts";
export { GateError, type Location } from "./model/error.ts";
export type { Failure, TrialResult, WrongCall } from "./model/grade.ts";
export type { Measures } from "./model/measures.ts";
export type {
  CanaryComparison,
  Decision,
  PromotionReport,
  RegressionCase,
  RollbackTarget,
  UnknownEffect,
} from "./model/promotion.ts";
export type {
  BundleChange,
  Check,
  Comparison,
  Example,
  Finding,
  HistoryReport,
  Layer,
  MetricValue,
  Report,
  RuleReport,
  RunReport,
  SliceReport,
  Spending,
  Status,
  Threshold,
  TrialName,
  Verdict,
} from "./model/report.ts";
export { type MarkdownOptions, renderMarkdown } from "./report/markdown.ts";
export { renderPromotionMarkdown, renderPromotionTerminal } from "./report/promotion.ts";
export { renderTerminal } from "./report/terminal.ts";
export type { EvaluateOptions, PromoteOptions } from "./pipeline/options.ts";

// These two are declared here, so that the published types reach nothing of the pipeline's or of a dependency's.

/**
 * Gates eval results, as the `check` command does. Missing or damaged evidence gives an inconclusive report;
 * only a bad config or bad options throw, with a `GateError`.
 */
export function evaluate(options: EvaluateOptions): Promise<Report> {
  return runPipeline(options);
}

/**
 * Decides whether a release may move on to a stage, as the `promote` command does. Missing or damaged evidence
 * holds; only a bad config or bad options throw, with a `GateError`.
 */
export async function promote(options: PromoteOptions): Promise<PromotionReport> {
  return (await import("./pipeline/promote.ts")).promote(options);
}
