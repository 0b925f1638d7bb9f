export type { Bundle, Component } from "./model/bundle.ts";
export type { BehaviourChange, Divergence, FailureReason } from "./model/diagnosis.ts";
export { GateError, type Location } from "./model/error.ts";
export type { Failure, Measures, TrialResult, WrongCall } from "./model/grade.ts";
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
export { evaluate } from "./evaluate.ts";
export type { EvaluateOptions, PromoteOptions } from "./pipeline/options.ts";
export { promote } from "./pipeline/promote.ts";
