import type { Report } from "../model/report.ts";
import { amendReport } from "../report/assemble.ts";
import { PULL_REQUEST_WORDING, type PullRequestFinding } from "../report/wording/pull-request.ts";
import { wordFindings } from "../report/wording/words.ts";

/** The report with these findings and notes, and the verdict that follows. */
export function withFindings(
  report: Report,
  findings: readonly PullRequestFinding[],
  notes: readonly string[] = [],
): Report {
  return amendReport(report, { checks: wordFindings(findings, PULL_REQUEST_WORDING), notes });
}
