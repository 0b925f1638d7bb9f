import type { PromotionReport } from "../model/promotion.js";
import type { PromoteOptions } from "./promote-options.js";
/**
 * Decides whether a release may move on to a stage, as the `promote` command does. Missing or damaged evidence
 * holds; only a bad config or bad options throw, with a `GateError`.
 */
export declare function promote(options: PromoteOptions): Promise<PromotionReport>;
