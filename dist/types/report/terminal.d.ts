import type { Report } from "../model/report.js";
import { type Story } from "./blocks.js";
/** The report as plain text, in which nothing of a trace can be an escape sequence or a workflow command. */
export declare function renderTerminal(report: Report, options?: {
    readonly colour?: boolean;
}): string;
export declare function storyAsTerminal(story: Story, { colour }: {
    readonly colour?: boolean;
}): string;
