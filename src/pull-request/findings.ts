import type { FindingOf } from "../gate/finding.ts";
import type { Report } from "../model/report.ts";
import { amendReport } from "../report/assemble.ts";
import { PULL_REQUEST_WORDING } from "../report/wording/pull-request.ts";
import { wordFindings } from "../report/wording/words.ts";
import type { findAccepted } from "./acceptance.ts";
import type { adoptNewTools } from "./adopt-tools.ts";
import type { underBothConfigs } from "./both-configs.ts";
import type { findBaseOutage } from "./configs.ts";
import type { violationsInResults, violationsInStatuses } from "./standing-violations.ts";
import type { findFilesOutage } from "./under-config.ts";

/** What is found by comparing whole reports: under two configs, with and without the label, or of two attempts. */
export type PullRequestFinding =
  | FindingOf<typeof findAccepted | typeof findBaseOutage | typeof findFilesOutage>
  | FindingOf<typeof violationsInResults | typeof violationsInStatuses>
  | ReturnType<typeof adoptNewTools | typeof underBothConfigs>["findings"][number];

/** The report with these findings and notes, and the verdict that follows. */
export function withFindings(
  report: Report,
  findings: readonly PullRequestFinding[],
  notes: readonly string[] = [],
): Report {
  return amendReport(report, { checks: wordFindings(findings, PULL_REQUEST_WORDING), notes });
}
