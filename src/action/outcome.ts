import type { Report } from "../model/report.ts";
import { renderErrorMarkdown, renderMarkdown } from "../report/markdown.ts";

/** How a run of the Action ended: with a report, or with the reason why the gate could not run. */
export type Outcome =
  | {
      readonly report: Report;
      /** Stands for each bundle and config under which a hard rule was broken. */
      readonly violated: readonly string[];
    }
  | { readonly error: string };

export function verdictOf(outcome: Outcome): Report["verdict"] | "error" {
  return "report" in outcome ? outcome.report.verdict : "error";
}

export function headlineOf(outcome: Outcome): string {
  return "report" in outcome ? outcome.report.headline : `The gate could not run: ${outcome.error}`;
}

export function markdownOf(outcome: Outcome, options: Parameters<typeof renderMarkdown>[1]): string {
  return "report" in outcome ? renderMarkdown(outcome.report, options) : renderErrorMarkdown(outcome.error, options);
}
