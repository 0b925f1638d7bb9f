import type { PromotionReport } from "../model/promotion.js";
import { type Block, type Detail } from "./blocks.js";
import { type MarkdownOptions } from "./markdown.js";
/** A promotion's report as GitHub-flavoured Markdown. */
export declare function renderPromotionMarkdown(report: PromotionReport, options?: MarkdownOptions): string;
/** A promotion's report as plain text. */
export declare function renderPromotionTerminal(report: PromotionReport, options?: {
    readonly colour?: boolean;
}): string;
/** A decision in the order that whoever is on call needs it: what to do, why, and then the figures. */
export declare function promotionStory(report: PromotionReport, detail: Detail): Block[];
