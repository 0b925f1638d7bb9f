import type { Report } from "../model/report.js";
import { type Story } from "./blocks.js";
export interface MarkdownOptions {
    /** The report sheds detail until it fits this many bytes of UTF-8. */
    readonly maxBytes?: number;
    /** Names the gate, where a repository has several. */
    readonly title?: string;
    /** The workflow run that made the report. */
    readonly runUrl?: string;
    /** Where the HTML report is. */
    readonly reportUrl?: string | undefined;
    /** Says that the verdict blocks nothing. */
    readonly advisory?: boolean;
    /** A sentence to stand under the headline. */
    readonly news?: string;
}
/** The report as GitHub-flavoured Markdown, in which users' text stays text. */
export declare function renderMarkdown(report: Report, options?: MarkdownOptions): string;
export declare function storyAsMarkdown(report: Report, story: Story, options: MarkdownOptions): string;
/** What stands in the report's place when the gate could not run. */
export declare function renderErrorMarkdown(message: string, options?: MarkdownOptions): string;
