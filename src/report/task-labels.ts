import { digestOf } from "../model/hash.ts";
import type { Report } from "../model/report.ts";
import { printable, quote, shorten } from "../model/text.ts";
import { taskName } from "../model/trial.ts";
import { type Block, mapSpans, mapText, spanText } from "./blocks.ts";

const LONGEST = 64;

/** A task's name, short enough for a table. A long one keeps its ends, and a digest tells it from its neighbours. */
export function taskLabel(name: string): string {
  if (name.length <= LONGEST) return name;
  const end = name.slice(-16).replace(/^[\udc00-\udfff]/, "");
  return `${shorten(name, 36)}${end}~${digestOf(name).slice(-5)}`;
}

/** The trials that a report names, up to `most` of each list. */
export function namedTrials({ divergence, rules, checks, weak_paths: weak }: Report, most = Infinity) {
  return [
    ...(divergence ? [divergence] : []),
    ...Object.values(rules).flatMap(({ examples }) => examples),
    ...checks.flatMap(({ trials = [] }) => trials.slice(0, most)),
    ...weak.slice(0, most),
  ].map(({ suite, task_id: taskId, trial }) => ({ task: taskName({ suite, taskId }), trial }));
}

/** The tasks that a report names, in lists. Of each list, it shows the first few. */
export function namedTasks({ checks, clusters, suspects, tasks }: Report): (readonly string[])[] {
  return [
    ...checks.map((check) => check.tasks ?? []),
    ...clusters.map((cluster) => cluster.tasks),
    suspects.map(({ task }) => task),
    tasks.broken,
    tasks.fixed,
    tasks.flaky,
    tasks.added,
    tasks.removed,
    tasks.edited,
  ];
}

/** The blocks, with a label in place of each long name of a task. The JSON report keeps the names whole. */
export function withTaskLabels(report: Report, blocks: readonly Block[]): Block[] {
  const names = [...namedTrials(report).map(({ task }) => task), ...namedTasks(report).flat()];
  const long = new Map(names.filter((name) => name.length > LONGEST).map((name) => [printable(name), name]));
  if (long.size === 0) return [...blocks];
  const label = (span: string, inner: string) => {
    const name = long.get(spanText(inner));
    return name === undefined ? span : quote(taskLabel(name));
  };
  return blocks.map((block) => mapText(block, (text) => mapSpans(text, String, label)));
}
