import { groupBy } from "../model/collections.ts";
import type { Report } from "../model/report.ts";
import { listed, quote } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { type Block, type Detail, list, paragraph, table } from "./blocks.ts";

/** Where to start debugging: how trials failed, which tasks changed, and where the eval itself may be at fault. */
export function diagnosisBlocks(
  { clusters, suspects, tasks, weak_paths: weak, baselines }: Report,
  { items }: Detail,
): Block[] {
  if (items === 0) return [];
  const compared = baselines.length > 0;
  const rows = clusters.map(({ mode, trials, baseline_trials: before, tasks: names }) => [
    mode,
    ...(compared ? [String(before)] : []),
    String(trials),
    names.slice(0, 2).map(quote).join(", "),
  ]);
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
    ...table(["How trials failed", ...(compared ? ["Baseline"] : []), "Candidate", "For example"], rows, items),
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
