import type { Config } from "../config/config.ts";
import type { PastTask } from "../history/past-run.ts";
import { mapTasks } from "../history/timeline.ts";
import { unique } from "../model/collections.ts";
import type { Grade, Run } from "../model/grade.ts";
import { compareText } from "../model/text.ts";
import { taskKey, taskName } from "../model/trial.ts";
import { heldOutFiles, HIDDEN_FILE } from "./held-out-files.ts";
import type { GateRequest } from "./request.ts";
import { sliceKeyOf } from "./slices.ts";

const ALIAS = "held-out #";
const HIDDEN = "The trial is held out; `trajectory-gate explain` shows it to someone who has the results.";

export function isHeldOut(grade: Pick<Grade, "taskId">): boolean {
  return grade.taskId.startsWith(ALIAS);
}

export interface Revealing {
  /** By its hidden key, a trial of each held-out task under its real name. Only the list of trials to run may show it. */
  readonly revealed?: ReadonlyMap<string, Grade>;
  /** Whether a path has the id of a held-out task in it. */
  readonly namesTask?: (path: string) => boolean;
}

/**
 * Replaces the names of held-out tasks with numbers, and removes their excerpts.
 * This happens before any check runs, so that no finding can leak them.
 */
export function hideHeldOut<
  Request extends Pick<GateRequest, "config" | "candidate" | "baselines" | "rerun" | "history">,
>(request: Request): Request & Revealing {
  const { config, candidate, baselines, rerun, history } = request;
  if (!Object.values(config.slices).some((slice) => slice.held_out)) return request;
  const all = [candidate, ...baselines, ...(rerun ? [rerun] : [])].flatMap((run) => run.grades);
  const secret = all.filter(inHeldOutSlice(config));
  const tasks = unique(secret.map((grade) => grade.task)).sort(compareText);
  const aliases = new Map(tasks.map((task, index) => [task, `${ALIAS}${index + 1}`]));

  // A group that only held-out tasks are in would give away their tag.
  const open = new Set(all.filter((grade) => !aliases.has(grade.task)).flatMap((grade) => grade.slices));
  const groups = unique(secret.flatMap((grade) => grade.slices)).filter(
    (name) => !open.has(name) && !(name in config.slices),
  );
  const groupAliases = new Map(
    groups.sort(compareText).map((name, index) => [name, `${sliceKeyOf(name, config)}=${ALIAS}${index + 1}`]),
  );

  const hide = (grade: Grade): Grade => {
    const taskId = aliases.get(grade.task);
    if (taskId === undefined) return grade;
    const findings = grade.findings.map(({ rule, status, step }) => ({
      rule,
      status,
      step,
      message: HIDDEN,
      excerpt: [],
    }));
    return {
      ...grade,
      taskId,
      task: taskKey(grade.suite, taskId),
      source: { file: HIDDEN_FILE },
      findings,
      slices: grade.slices.map((name) => groupAliases.get(name) ?? name),
      pathFlaws: "held out",
      behaviour: undefined,
      reason: undefined,
    };
  };
  // A stale shard was sliced under another config, so any task that only it names may be held out.
  const hiddenKeys = new Map(secret.map((grade) => [grade.task, hide(grade).task]));
  const hideStale = (stale: ReadonlyMap<string, string>) =>
    new Map([...stale.keys()].map((task, index) => [hiddenKeys.get(task) ?? task, `unnamed #${index + 1}`]));
  const { namesTask, hideFile, hideIn, hideProblem } = heldOutFiles(
    secret,
    all.filter(({ task }) => !aliases.has(task)),
    new Map(secret.map(({ task, taskId }) => [taskId, aliases.get(task)!])),
  );
  const hideRun = (run: Run): Run => ({
    ...run,
    name: hideIn(run.name),
    problems: run.problems.map(hideProblem),
    files: run.files.map((one) => ({ ...one, file: hideFile(one.file) })),
    ignored: run.ignored.map(hideFile),
    staleTasks: run.staleTasks && hideStale(run.staleTasks),
    grades: run.grades.map(hide).sort((a, b) => compareText(a.task, b.task) || a.trial - b.trial),
    duplicates: run.duplicates.map(({ kept, other, identical }) => ({
      kept: hide(kept),
      other: hide(other),
      identical,
    })),
    plans: run.plans.map((plan) => ({
      ...plan,
      tasks: plan.tasks.map((task) => ({ ...task, id: aliases.get(taskKey(plan.suite, task.id)) ?? task.id })),
    })),
  });
  const names = new Map(
    secret.flatMap((grade) => [
      [grade.taskId, aliases.get(grade.task)!] as const,
      [taskName(grade), taskName(hide(grade))] as const,
    ]),
  );
  const rename = (list: readonly string[] | undefined) => list?.map((name) => names.get(name) ?? name);
  const waivers = config.waivers.map((waiver) => ({ ...waiver, tasks: rename(waiver.tasks) }));
  const quarantine = config.quarantine?.map((entry) => ({ ...entry, tasks: rename(entry.tasks)! }));
  const hidePast = (past: readonly PastTask[]) =>
    past.map((task) => ({ ...task, taskId: aliases.get(taskKey(task.suite, task.taskId)) ?? task.taskId }));
  return {
    ...request,
    config: { ...config, taskList: rename(config.taskList), waivers, quarantine },
    history: history && mapTasks(history, hidePast),
    revealed: new Map(secret.map((grade) => [hiddenKeys.get(grade.task)!, grade])),
    namesTask,
    candidate: hideRun(candidate),
    baselines: baselines.map(hideRun),
    rerun: rerun && hideRun(rerun),
  };
}

/** A trial that may or may not be in such a slice is hidden too. */
export function inHeldOutSlice(config: Config): (grade: Grade) => boolean {
  const held = (name: string) => config.slices[sliceKeyOf(name, config)]?.held_out === true;
  return (grade) => held("all") || grade.slices.some(held) || grade.undecidedSlices.some(held);
}
