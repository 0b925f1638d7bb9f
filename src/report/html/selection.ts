import { hasSteps } from "../../diagnosis/divergence.ts";
import type { CheckContext } from "../../gate/context.ts";
import { countOf, groupBy } from "../../model/collections.ts";
import type { Side } from "../../model/drilldown.ts";
import type { Grade } from "../../model/grade.ts";
import type { Report } from "../../model/report.ts";
import { taskName } from "../../model/trial.ts";
import { modeOf } from "../clusters.ts";
import { namedTasks, namedTrials } from "../task-labels.ts";

/** The tasks that the page lists, and the trials of each side whose steps it holds. */
const MOST_TASKS = 20_000;
const MOST_TRIALS = 600;
/** The summary shows this many of each list, and those are in the page whatever the limits. */
export const MOST_SHOWN = 20;

/** A task, with the trials of the candidate and of the newest baseline run. */
export interface RankedTask extends Readonly<Record<Side, readonly Grade[]>> {
  readonly name: string;
}

export interface Selection {
  /** Worst first. */
  readonly listed: readonly RankedTask[];
  readonly unlisted: readonly RankedTask[];
  /** The trials whose steps the page holds. */
  readonly shown: ReadonlySet<Grade>;
}

const passes = (grade: Grade) => grade.verdict === "pass";
const passRate = (grades: readonly Grade[]) => countOf(grades, passes) / Math.max(1, grades.length);

/** Broken hard rules first, then the largest loss against the baseline, then the lowest rate. Removed tasks are last. */
function rankTasks({ candidate, baseline }: CheckContext): RankedTask[] {
  const ranked = Array.from(candidate.tasks, ([task, own]) => {
    const before = baseline.tasks.get(task) ?? [];
    const rate = passRate(own);
    const loss = Math.max(0, (before.length > 0 ? passRate(before) : 1) - rate);
    const weight = Number(own.some((grade) => grade.brokeHardRule)) * 4 + loss + (1 - rate) / 100;
    return { name: taskName(own[0]), candidate: own as readonly Grade[], baseline: before, weight };
  });
  for (const [task, before] of baseline.tasks)
    if (!candidate.tasks.has(task))
      ranked.push({ name: taskName(before[0]), candidate: [], baseline: before, weight: -1 });
  return ranked.sort((a, b) => b.weight - a.weight);
}

/** The first of each list, then the second of each, and so on. */
function inTurns<T>(lists: Iterable<readonly T[]>): T[] {
  const turns: T[][] = [];
  for (const list of lists) list.slice(0, MOST_TRIALS).forEach((item, turn) => (turns[turn] ??= []).push(item));
  return turns.flat();
}

/** What the page holds: everything of a usual run. Of a larger one, first what the report names, then each way to fail. */
export function selectTrials(report: Report, context: CheckContext): Selection {
  const ranked = rankTasks(context);
  const byName = new Map(ranked.map((task) => [task.name, task]));
  const named = (count: number) => [
    ...namedTrials(report, count).flatMap(
      ({ task, trial }) => byName.get(task)?.candidate.find((grade) => grade.trial === trial) ?? [],
    ),
    ...inTurns(namedTasks(report).map((names) => names.slice(0, count))).flatMap((name) => {
      const { candidate = [], baseline = [] } = byName.get(name) ?? {};
      return candidate.find((grade) => !passes(grade)) ?? candidate[0] ?? baseline[0] ?? [];
    }),
  ];
  const failing = ranked.flatMap(({ candidate }) => candidate.filter((grade) => !passes(grade)));
  const ways = groupBy(failing, (grade) => (grade.verdict === "fail" ? modeOf(grade) : grade.verdict));
  const allOf = function* (side: Side) {
    for (const task of ranked) yield* task[side];
  };

  const prominent = named(MOST_SHOWN);
  const candidates = fill(prominent, named(MOST_TRIALS), inTurns(ways.values()), allOf("candidate"));
  const partners = (grades: Iterable<Grade>) =>
    [...grades].flatMap((grade) => {
      const { baseline } = byName.get(taskName(grade))!;
      return baseline.find(passes) ?? baseline[0] ?? [];
    });
  const { divergence } = report;
  const featured = divergence && byName.get(taskName({ ...divergence, taskId: divergence.task_id }));
  const against = featured?.baseline.filter(({ trial }) => trial === divergence!.baseline_trial) ?? [];
  const baselines = fill([...against, ...partners(prominent)], partners(candidates), allOf("baseline"));

  const needed = new Set([...prominent, ...candidates].map(taskName));
  const rest = ranked.slice(MOST_TASKS);
  return {
    listed: [...ranked.slice(0, MOST_TASKS), ...rest.filter(({ name }) => needed.has(name))],
    unlisted: rest.filter(({ name }) => !needed.has(name)),
    shown: new Set([...candidates, ...baselines]),
  };
}

/** All of `required` that have steps, and then of the others in their order, while there is room. */
function fill(required: readonly Grade[], ...others: Iterable<Grade>[]): Set<Grade> {
  const chosen = new Set(required.filter(hasSteps));
  for (const grades of others)
    for (const grade of grades) {
      if (chosen.size >= MOST_TRIALS) return chosen;
      if (hasSteps(grade)) chosen.add(grade);
    }
  return chosen;
}
