import { hasSteps } from "../../diagnosis/divergence.ts";
import type { CheckContext } from "../../gate/context.ts";
import { isHeldOut } from "../../gate/held-out.ts";
import { countOf, sumOf } from "../../model/collections.ts";
import type { ShownTrial } from "../../model/drilldown.ts";
import type { Grade } from "../../model/grade.ts";
import type { Report } from "../../model/report.ts";
import { taskName } from "../../model/trial.ts";
import { redactAll } from "../../redact/outputs.ts";
import { taskLabel } from "../task-labels.ts";
import { Filters } from "./filters.ts";
import type { TaskEntry, TrialEntry, TrialList } from "./page-data.ts";
import type { RankedTask, Selection } from "./selection.ts";

/** The viewer's list of tasks and trials. `loaded` has those of the selected trials that could be loaded. */
export function trialListOf(
  report: Report,
  context: CheckContext,
  { listed, unlisted, shown }: Selection,
  loaded: ReadonlyMap<Grade, ShownTrial>,
): TrialList {
  const filters = new Filters(report, context);
  const trials: ShownTrial[] = [];
  const entryOf = (grade: Grade, profile: number): TrialEntry => {
    const trial = loaded.get(grade);
    return trial ? [grade.trial, profile, trials.push(trial) - 1] : [grade.trial, profile];
  };
  const records = new Map(
    report.history?.tasks.map((task) => [
      task.task,
      task.passed.map((passed, at) => [passed, task.trials[at]!] as const),
    ]),
  );
  const lacking = ({ candidate, baseline }: RankedTask): TaskEntry["lacks"] => {
    const own = candidate.length > 0 ? candidate : baseline;
    if (isHeldOut(own[0]!)) return "held out";
    // A shard's grade was made from a trajectory, which is not in the shard.
    return own.some((grade) => !hasSteps(grade) || (shown.has(grade) && !loaded.has(grade))) ? "trajectory" : undefined;
  };

  const names = redactAll(listed.map(({ name }) => name));
  const tasks = listed.map((task, at): TaskEntry => {
    const [name, label] = [names[at]!, taskLabel(names[at]!)];
    return {
      name,
      label: label === name ? undefined : label,
      lacks: lacking(task),
      record: records.get(name),
      candidate: task.candidate.map((grade) => entryOf(grade, filters.count(grade))),
      baseline: task.baseline.map((grade) => entryOf(grade, filters.plain(grade))),
    };
  });
  for (const { candidate } of unlisted) for (const grade of candidate) filters.count(grade);

  const stepsIn = ({ candidate, baseline }: RankedTask) => countOf(candidate, hasSteps) + countOf(baseline, hasSteps);
  const { divergence } = report;
  return {
    filters: redactAll(filters.all),
    profiles: filters.profiles,
    tasks,
    trials,
    compared: context.baseline.runs.length > 0,
    totals: {
      tasks: listed.length + unlisted.length,
      trials: context.candidate.grades.length,
      // Of shards none can be loaded, and that is not for lack of room.
      withSteps: loaded.size === 0 ? 0 : sumOf(listed, stepsIn) + sumOf(unlisted, stepsIn),
    },
    featured: divergence
      ? {
          task: taskName({ ...divergence, taskId: divergence.task_id }),
          trial: divergence.trial,
          against: divergence.baseline_trial,
        }
      : undefined,
  };
}
