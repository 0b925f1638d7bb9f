import type { PromotionReport, RegressionCase } from "../model/promotion.ts";
import type { Report } from "../model/report.ts";
import type { Story } from "../report/blocks.ts";
import { type MarkdownOptions, renderErrorMarkdown, storyAsMarkdown } from "../report/markdown.ts";
import { storyOf } from "../report/story.ts";
import type { Sources } from "../pipeline/sources.ts";

export interface Reported {
  readonly report: Report;
  /** A key for each bundle and config under which a hard rule was broken. */
  readonly violated: readonly string[];
  /** Where the HTML report reads its trajectories. */
  readonly sources?: Sources;
  /** When the first of the results' artifacts expires. The HTML report shows their trials, and must not outlive them. */
  readonly expiresMs?: number;
  /** With the `stage` input. It brings its own story, so that a merge gate never loads that code. */
  readonly promotion?: Pick<PromotionReport, "decision" | "rollback_to" | "release"> & {
    readonly cases: readonly RegressionCase[];
    readonly story: Story;
  };
}

/** How a run of the Action ended: with a report, or with the reason why the gate could not run. */
export type Outcome = Reported | { readonly error: string };

export function verdictOf(outcome: Outcome): Report["verdict"] | "error" {
  return "report" in outcome ? outcome.report.verdict : "error";
}

export function headlineOf(outcome: Outcome): string {
  return "report" in outcome ? outcome.report.headline : `The gate could not run: ${outcome.error}`;
}

export function storyFor({ report, promotion }: Reported): Story {
  return promotion?.story ?? ((detail) => storyOf(report, detail));
}

export function markdownOf(outcome: Outcome, options: MarkdownOptions): string {
  return "report" in outcome
    ? storyAsMarkdown(outcome.report, storyFor(outcome), options)
    : renderErrorMarkdown(outcome.error, options);
}
