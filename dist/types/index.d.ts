import type { PromotionReport } from "./model/promotion.js";
import type { Report } from "./model/report.js";
import type { EvaluateOptions, PromoteOptions } from "./pipeline/options.js";
export type { Bundle, Component } from "./model/bundle.js";
export type { BehaviourChange, Divergence, FailureReason } from "./model/diagnosis.js";
export { GateError, type Location } from "./model/error.js";
export type { Failure, TrialResult, WrongCall } from "./model/grade.js";
export type { Measures } from "./model/measures.js";
export type { CanaryComparison, Decision, PromotionReport, RegressionCase, RollbackTarget, UnknownEffect, } from "./model/promotion.js";
export type { BundleChange, Check, Comparison, Example, Finding, HistoryReport, Layer, MetricValue, Report, RuleReport, RunReport, SliceReport, Spending, Status, Threshold, TrialName, Verdict, } from "./model/report.js";
export { type MarkdownOptions, renderMarkdown } from "./report/markdown.js";
export { renderPromotionMarkdown, renderPromotionTerminal } from "./report/promotion.js";
export { renderTerminal } from "./report/terminal.js";
export type { EvaluateOptions, PromoteOptions } from "./pipeline/options.js";
/**
 * Gates eval results, as the `check` command does. Missing or damaged evidence gives an inconclusive report;
 * only a bad config or bad options throw, with a `GateError`.
 */
export declare function evaluate(options: EvaluateOptions): Promise<Report>;
/**
 * Decides whether a release may move on to a stage, as the `promote` command does. Missing or damaged evidence
 * holds; only a bad config or bad options throw, with a `GateError`.
 */
export declare function promote(options: PromoteOptions): Promise<PromotionReport>;
