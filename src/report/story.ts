import { blocks as isBlocking, compareStatus, type Report } from "../model/report.ts";
import { counted, listed, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { type Block, type Detail, list, paragraph } from "./blocks.ts";
import { problemBlocks } from "./problems.ts";
import { bundleTable, layerTable, metricTable, ruleTable, sliceTable, tallyOf } from "./tables.ts";

/** The report in the order a reviewer needs it: the verdict, what blocks and what to do, then the figures. */
export function storyOf(report: Report, detail: Detail): Block[] {
  const blocking = report.checks.filter(isBlocking).sort((a, b) => compareStatus(a.status, b.status));
  const warnings = report.checks.filter((check) => check.status === "warn");
  const quiet = report.checks.filter((check) => check.status === "pass" || check.status === "skipped");
  const overall = quiet.find(
    (check) => check.slice === "all" && check.name === "valid_success_rate" && check.comparison,
  );
  const figures = [...layerTable(report), ...sliceTable(report, detail.slices)];
  const fold = (title: string, blocks: Block[], reference?: true): Block[] =>
    blocks.length > 0 && (detail.reference || !reference) ? [{ kind: "fold", title, blocks, reference }] : [];
  const warningBlocks = problemBlocks(report, warnings, detail);
  return [
    { kind: "headline", status: report.verdict, text: report.headline },
    ...(overall ? [paragraph(overall.reason)] : []),
    ...bundleTable(report, detail.slices),
    ...problemBlocks(report, blocking, detail),
    ...(blocking.length > 0 ? [...figures, ...fold(counted(warnings.length, "warning"), warningBlocks)] : []),
    // On a pass, warnings are the only news.
    ...(blocking.length === 0 ? [...warningBlocks, ...fold("Layers and slices", figures)] : []),
    ...list(report.notes, Math.max(detail.checks, detail.items)),
    ...fold("Tasks", taskBlocks(report, detail)),
    ...fold("Rules", ruleTable(report, detail.slices)),
    ...fold("Metrics", metricTable(report), true),
    ...fold(
      tallyOf(quiet),
      list(
        quiet.map((check) => `${quote(check.name)}, ${check.status}: ${check.reason}`),
        detail.slices,
      ),
      true,
    ),
    ...footer(report, detail),
  ];
}

function taskBlocks({ tasks, weak_paths: weak }: Report, { items }: Detail): Block[] {
  if (items === 0) return [];
  const groups = [
    ["Broke:", tasks.broken],
    ["Fixed:", tasks.fixed],
    ["Flaky:", tasks.flaky],
  ] as const;
  const paths = weak.map(
    ({ suite, task_id: taskId, trial, path_score: score, reason }) =>
      `${quote(taskName({ suite, taskId }))} trial ${trial} scores ${score}: ${reason}`,
  );
  return [
    ...groups
      .filter(([, names]) => names.length > 0)
      .map(([lead, names]) => paragraph(listed(names.map(quote), items), lead)),
    ...(paths.length > 0
      ? [paragraph("valid successes with a low path score.", "Right answer, weak path:"), ...list(paths, items)]
      : []),
  ];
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
