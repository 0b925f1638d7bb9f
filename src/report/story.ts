import { blocks as isBlocking, compareStatus, type Report } from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import { behaviourBlocks } from "./behaviour.ts";
import { type Block, type Detail, list, paragraph } from "./blocks.ts";
import { diagnosisBlocks } from "./diagnosis.ts";
import { problemBlocks } from "./problems.ts";
import { bundleTable, layerTable, metricTable, ruleTable, sliceTable, tallyOf } from "./tables.ts";
import { withTaskLabels } from "./task-labels.ts";
import { trendLine } from "./trend.ts";
import { alertsOf, overallComparison } from "./wording/headline.ts";

/** A pass shows this many warnings in the open, and folds more. */
const OPEN_WARNINGS = 2;

/** The report in the order a reviewer needs it: the verdict, what blocks and what to do, then the figures. */
export function storyOf(report: Report, detail: Detail): Block[] {
  const findings = report.checks.filter((check) => !check.follows);
  const blocking = findings.filter(isBlocking).sort((a, b) => compareStatus(a.status, b.status));
  const warnings = findings.filter((check) => check.status === "warn");
  const quiet = report.checks.filter((check) => check.status === "pass" || check.status === "skipped");
  const overall = overallComparison(report.checks);
  const spent = report.checks.find(({ kind }) => kind === "trials-spent" || kind === "trials-stopped");
  const fold = (title: string, blocks: Block[], reference?: true): Block[] =>
    blocks.length > 0 && (detail.reference || !reference) ? [{ kind: "fold", title, blocks, reference }] : [];

  const passed = blocking.length === 0;
  const showsWarnings = passed && warnings.length <= OPEN_WARNINGS;
  // What got worse is never left in a fold, unless the headline has it.
  const alerts = showsWarnings ? [] : alertsOf(report.checks).slice(passed ? 1 : 0, OPEN_WARNINGS + 1);
  const warningBlocks = problemBlocks(report, warnings, detail);
  const figures = [...layerTable(report), ...sliceTable(report, detail.slices)];
  const quietLines = quiet.map((check) => `${quote(check.name)}, ${check.status}: ${check.reason}`);
  const more = [
    ...fold("Failures and tasks", diagnosisBlocks(report, detail)),
    ...fold("Rules", ruleTable(report, detail.slices)),
    ...fold("Metrics", metricTable(report), true),
    ...fold(tallyOf(quiet), list(quietLines, detail.slices), true),
    ...fold(
      "Reproduce this report",
      report.reproduce.length > 0 ? [paragraph("", "Run:"), { kind: "code", lines: report.reproduce }] : [],
    ),
  ];
  return withTaskLabels(report, [
    { kind: "headline", status: report.verdict, text: report.headline },
    ...alerts.map((check) => paragraph(check.reason)),
    ...(overall?.status === "pass" ? [paragraph(overall.reason)] : []),
    ...[trendLine(report), spent?.reason].flatMap((line) => (line ? paragraph(line) : [])),
    ...bundleTable(report, detail.slices),
    ...problemBlocks(report, blocking, detail),
    ...behaviourBlocks(report, detail),
    ...(passed ? [] : figures),
    ...(showsWarnings ? warningBlocks : fold(counted(warnings.length, "warning"), warningBlocks)),
    ...list(report.notes, Math.max(detail.checks, detail.items)),
    ...(passed ? fold("Layers, slices and rules", [...figures, ...more]) : more),
    ...footer(report, detail),
  ]);
}

function footer({ candidate, baselines, config }: Report, { items }: Detail): Block[] {
  const against =
    baselines.length > 0
      ? `, against ${counted(baselines.length, "baseline run")} (${listed(baselines.map((run) => quote(run.name)))})`
      : "";
  const under = config.file === null ? "" : `, under ${quote(config.file)}`;
  const { ignored } = candidate;
  const names = items > 0 ? listed(ignored.map(quote), items) : counted(ignored.length, "file");
  const unrelated = ignored.length > 0 ? ` Ignored as unrelated: ${names}.` : "";
  const read = `${counted(candidate.trials, "trial")} from ${counted(candidate.files.length, "file")}`;
  return [{ kind: "footer", text: `${read}${against}${under}.${unrelated}` }];
}
