import type { PromotionReport } from "../model/promotion.ts";
import { type MarkdownOptions, storyAsMarkdown } from "./markdown.ts";
import { promotionStory } from "./promotion.ts";
import { storyAsTerminal } from "./terminal.ts";

/** A promotion's report as GitHub-flavoured Markdown. */
export function renderPromotionMarkdown(report: PromotionReport, options: MarkdownOptions = {}): string {
  return storyAsMarkdown(report, (detail) => promotionStory(report, detail), options);
}

/** A promotion's report as plain text. */
export function renderPromotionTerminal(report: PromotionReport, options: { readonly colour?: boolean } = {}): string {
  return storyAsTerminal((detail) => promotionStory(report, detail), options);
}
