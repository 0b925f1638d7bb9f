import type { Report } from "../model/report.js";
import type { EvaluateOptions } from "./options.js";
/**
 * Gates eval results, as the `check` command does. Missing or damaged evidence gives an inconclusive report;
 * only a bad config or bad options throw, with a `GateError`.
 */
export declare function evaluate(options: EvaluateOptions): Promise<Report>;
