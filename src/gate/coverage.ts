import type { PastRun, PastTask } from "../history/past-run.ts";
import { commonest, countOf, entryOf, groupBy, sumOf, unique } from "../model/collections.ts";
import type { Grade, Run } from "../model/grade.ts";
import { SLACK } from "../model/numbers.ts";
import { compareText } from "../model/text.ts";
import { taskKey, taskName } from "../model/trial.ts";
import { type Baseline, RECENT_RUNS } from "./baseline.ts";
import { quarantineOf } from "./quarantine.ts";
import { type TaskId, taskIn } from "./renamed.ts";
import type { GateRequest } from "./request.ts";
import { isNamed, type RunView } from "./run-view.ts";

/** Trials of a task that should be there and are not. */
export interface Shortfall {
  readonly name: string;
  readonly missing: number;
  readonly expected: number;
  /** Unless it is held out, and only history knows of it. */
  readonly task: TaskId | undefined;
  /** A trial of that task from either side, which tells its slices. */
  readonly like: Grade | undefined;
  /** Only the baseline says that this task exists. */
  readonly onlyInBaseline?: true;
  /** The base branch's newest run lacks it too. */
  readonly isLost?: boolean;
}

export interface Coverage {
  readonly shortfalls: readonly Shortfall[];
  /** How many trials there should be, and how many have a verdict. */
  readonly expected: number;
  readonly decided: number;
  /** Whether `min_coverage` allows for all that is missing or undecided. */
  readonly tolerated: boolean;
}

/**
 * `run` and `baseline` are without the quarantined tasks. `remembered` are the tasks of history, where there is no
 * baseline, and `lost` those that the base branch stopped running.
 */
export function assessCoverage(
  request: GateRequest,
  run: RunView,
  baseline: Baseline,
  remembered: readonly PastTask[],
  lost: readonly PastTask[],
): Coverage {
  const { covers } = quarantineOf(request);
  const shortfalls = findShortfalls(request, run, baseline, remembered, lost).filter(
    ({ task }) => !task || !covers(task),
  );
  const expected = run.grades.length + sumOf(shortfalls, ({ missing }) => missing);
  const decided = countOf(run.grades, (grade) => grade.verdict !== "inconclusive");
  return { shortfalls, expected, decided, tolerated: isTolerated(request, decided, expected) };
}

/** Live traffic has no list of tasks and may have no outcomes, so only what the rules could not decide counts. */
export function assessLiveCoverage(request: GateRequest, { grades }: RunView): Coverage {
  const decided = countOf(grades, ({ findings }) => findings.every(({ status }) => status !== "inconclusive"));
  return { shortfalls: [], expected: grades.length, decided, tolerated: isTolerated(request, decided, grades.length) };
}

function isTolerated({ config }: GateRequest, decided: number, expected: number): boolean {
  const { min_coverage: required } = config.evidence;
  return required < 1 && decided > 0 && decided / expected >= required - SLACK;
}

function findShortfalls(
  request: GateRequest,
  run: RunView,
  baseline: Baseline,
  remembered: readonly PastTask[],
  lost: readonly PastTask[],
): Shortfall[] {
  const { config, candidate: firstRun, rerun, acceptChanges } = request;
  const plans = groupBy(run.plans, (plan) => plan.suite);
  const trialsFor = (suite: string | null): number => {
    const here = run.suites.get(suite)?.trialsPerTask ?? 0;
    const declared = Math.max(0, ...(plans.get(suite) ?? []).map((plan) => plan.trialsPerTask ?? 0));
    const inBaseline =
      trialsOfSmallerRun(request, run, baseline, suite) ??
      baseline.fewestTrials.get(suite) ??
      (remembered.length > 0 ? usualTrials(request.history!.runs, suite) : undefined);
    const runs = rerun ? 2 : 1;
    const configured = config.evidence.trials_per_task;
    return configured ? configured * runs : Math.max(here, (declared || (acceptChanges ? 0 : inBaseline) || 1) * runs);
  };
  const expectedBySuite = new Map([...run.suites.keys()].map((suite) => [suite, trialsFor(suite)]));
  const shortfalls = new Map<string, Shortfall>();
  const lostKeys = new Set(lost.map(({ suite, taskId }) => taskKey(suite, taskId)));
  const absent = (task: TaskId & Pick<PastTask, "hidden">, name: string, like?: Grade, onlyInBaseline?: true) => {
    const key = taskKey(task.suite, task.taskId);
    if (run.tasks.has(key) || shortfalls.has(key)) return;
    const expected = entryOf(expectedBySuite, task.suite, () => trialsFor(task.suite));
    shortfalls.set(key, {
      name,
      task: task.hidden ? undefined : task,
      expected,
      missing: expected,
      like,
      onlyInBaseline,
      isLost: lostKeys.has(key),
    });
  };

  const counted = config.statistics.adaptive ? [] : rerun ? [firstRun, rerun] : [firstRun];
  const gaps = counted.map((part) => gapsInNumbers(part, baseline, config.evidence.trials_per_task));
  for (const [task, trials] of run.tasks) {
    const [like] = trials;
    const numbered = trials.length + sumOf(gaps, (byTask) => byTask.get(task) ?? 0);
    const expected = Math.max(numbered, expectedBySuite.get(like.suite) ?? 1);
    if (trials.length < expected)
      shortfalls.set(task, { name: taskName(like), task: like, expected, missing: expected - trials.length, like });
  }
  if (config.taskList) {
    const byName = (tasks: RunView["tasks"]) =>
      new Map(
        [...tasks.values()].flatMap(([grade]) => [[grade.taskId, grade] as const, [taskName(grade), grade] as const]),
      );
    const [present, known] = [byName(run.tasks), byName(baseline.tasks)];
    const past = new Map(remembered.flatMap((task) => [[task.taskId, task] as const, [taskName(task), task] as const]));
    const suites = [...run.suites.keys(), ...baseline.newest.keys(), ...unique(remembered.map(({ suite }) => suite))];
    for (const name of config.taskList.filter((listedName) => !present.has(listedName))) {
      const like = known.get(name);
      const suite = suites.find((other) => other !== null && name.startsWith(`${other}/`)) ?? suites[0] ?? null;
      absent(like ?? past.get(name) ?? taskIn(suite, name), name, like);
    }
  }
  // A list may leave tasks out. One `task_id` on it stands for that task in every suite that is known to have it.
  const list = config.taskList && new Set(config.taskList);
  const isDue = (task: Pick<Grade, "suite" | "taskId">) => !list || isNamed(task, list);
  for (const { suite, tasks } of run.plans) {
    for (const { id: taskId } of tasks) {
      const task = taskKey(suite, taskId);
      if (isDue({ suite, taskId }))
        absent({ suite, taskId }, taskName({ suite, taskId }), baseline.tasks.get(task)?.[0]);
    }
  }
  if (!acceptChanges) {
    for (const [like] of baseline.tasks.values()) if (isDue(like)) absent(like, taskName(like), like, true);
    for (const task of [...remembered, ...lost].filter(isDue))
      absent(task, task.hidden ? "a held-out task" : taskName(task), undefined, true);
  }
  return [...shortfalls.values()].sort((a, b) => compareText(a.name, b.name));
}

/**
 * A lone baseline may be a nightly run, so a suite with fewer trials than it has is taken to be a smaller run, and
 * its fullest task says how many it should have. Undefined where a lost shard would explain it.
 */
export function trialsOfSmallerRun(
  { baselines }: Pick<GateRequest, "baselines">,
  run: RunView,
  baseline: Baseline,
  suite: string | null,
): number | undefined {
  const [tasks, theirs] = [run.suites.get(suite)?.tasks, baseline.fewestTrials.get(suite)];
  if (baselines.length !== 1 || !tasks || !theirs) return undefined;
  const most = tasks.reduce((count, trials) => Math.max(count, trials.length), 0);
  if (most >= theirs) return undefined;
  const mayHaveLostShard = tasks.some(([first]) => {
    const before = baseline.tasks.get(first.task) ?? [];
    const lacksFirst = before.findIndex(({ trial }) => trial === first.trial) > 0;
    // One lost file of several leaves at least half.
    return lacksFirst || (2 * most >= theirs && before.some(({ source }) => source.file !== before[0]!.source.file));
  });
  return mayHaveLostShard ? undefined : most;
}

/** The fewest trials a task that the last few runs usually had, since a nightly run may have more. */
function usualTrials(runs: readonly PastRun[], suite: string | null): number | undefined {
  const usual = runs
    .slice(0, RECENT_RUNS)
    .flatMap(
      ({ tasks, trials }) => commonest(trials.filter((count, at) => count > 0 && tasks[at]!.suite === suite)) ?? [],
    );
  return usual.length > 0 ? Math.min(...usual) : undefined;
}

/** Numbers that are spread wider than this, for each trial, are seeds and not a count. */
const WIDEST_COUNT = 3;

/** For each task, how many numbers are skipped between its first trial and its last. */
function gapsInNumbers({ grades }: Run, baseline: Baseline, configured: number | undefined): Map<string, number> {
  const gaps = new Map<string, number>();
  const skips = (grade: Grade, at: number) =>
    grades[at + 1]?.task === grade.task && grades[at + 1]!.trial !== grade.trial + 1;
  if (!grades.some(skips)) return gaps;
  for (const ofSuite of groupBy(grades, (grade) => grade.suite).values()) {
    const tasks = groupBy(ofSuite, (grade) => grade.task);
    const numbers = new Set(ofSuite.map((grade) => grade.trial)).size;
    // A harness that numbers all its trials in one sequence gives no two tasks the same number.
    if (tasks.size > 1 && numbers === ofSuite.length) continue;
    // Just as many numbers as the config asks for are the harness's seeds.
    if (numbers === configured) continue;
    for (const [task, trials] of tasks) {
      const span = trials.at(-1)!.trial - trials[0].trial + 1;
      if (span === trials.length || span > WIDEST_COUNT * trials.length) continue;
      // When one run is dealt to the two sides, as in a comparison of an agent with itself, the baseline fills the gaps.
      const theirs = baseline.tasks.get(task)?.map((grade) => grade.trial) ?? [];
      const between = theirs.filter((number) => number >= trials[0].trial && number <= trials.at(-1)!.trial);
      const all = new Set([...between, ...trials.map((grade) => grade.trial)]);
      if (all.size < span || between.length + trials.length > span) gaps.set(task, span - trials.length);
    }
  }
  return gaps;
}
