import { groupBy } from "../model/collections.ts";
import type { Cluster, Report } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { diagnosisOf, furtherChanges } from "./behaviour.ts";
import { type Block, type Detail, list, paragraph, table } from "./blocks.ts";
import { largestClusters, mergeClusters } from "./clusters.ts";

/** Where to start debugging: how trials failed, which tasks changed, and where the eval itself may be at fault. */
export function diagnosisBlocks(report: Report, { items }: Detail): Block[] {
  if (items === 0) return [];
  const { suspects, tasks, weak_paths: weak } = report;
  const groups = [
    ["Broke:", tasks.broken],
    ["Fixed:", tasks.fixed],
    ["Flaky:", tasks.flaky],
  ] as const;
  const doubts = [...groupBy(suspects, ({ reason }) => reason)].slice(0, items);
  const paths = weak.map(
    ({ suite, task_id: taskId, trial, path_score: score, reason }) =>
      `${quote(taskName({ suite, taskId }))} trial ${trial} scores ${score}: ${reason}`,
  );
  return [
    ...clusterTable(report, items),
    ...reasonTable(report, Math.ceil(items / 2)),
    ...furtherChanges(report, items),
    ...groups
      .filter(([, names]) => names.length > 0)
      .map(([lead, names]) => paragraph(listed(names.map(quote), items), lead)),
    ...doubts.map(([reason, group]) =>
      paragraph(
        `${listed(
          group.map(({ task }) => quote(task)),
          items,
        )}. ${reason}`,
        "Suspect:",
      ),
    ),
    ...(paths.length > 0
      ? [paragraph("valid successes with a low path score.", "Right answer, weak path:"), ...list(paths, items)]
      : []),
  ];
}

/** Other tables pool the baseline's runs, and these count the newest alone. */
function sideColumns({ baselines }: Report): string[] {
  return [...(baselines.length > 0 ? [baselines.length > 1 ? "Newest baseline" : "Baseline"] : []), "Candidate"];
}

function sideCells({ trials, baseline_trials: before }: Pick<Cluster, "trials" | "baseline_trials">): string[] {
  return [...(before === null ? [] : [String(before)]), String(trials)];
}

function clusterTable(report: Report, most: number): Block[] {
  const clusters = largestClusters(report.clusters, most);
  const rows = clusters.map((one) => [one.mode, ...sideCells(one), one.tasks.slice(0, 2).map(quote).join(", ")]);
  const total = mergeClusters("All failed trials", clusters);
  if (rows.length > 1) rows.push([total.mode, ...sideCells(total), ""]);
  return table(["How trials failed", ...sideColumns(report), "For example"], rows);
}

function reasonTable(report: Report, most: number): Block[] {
  const { failure_reasons: reasons = [] } = diagnosisOf(report);
  const rows = reasons.slice(0, most).map((one) => [quote(one.reason), ...sideCells(one)]);
  return table(["What the harness says most often", ...sideColumns(report)], rows);
}
