import type { Config } from "../config/config.ts";
import { allRules } from "../config/rule-list.ts";
import { type Drift, scaled } from "../history/drift.ts";
import { during, EVIDENT, findDips, findLevels, type Step } from "../history/levels.ts";
import { meaningsOf, type PastRun, type PastTask, rulesBrokenBy, versionDigester } from "../history/past-run.ts";
import type { Progress } from "../history/plan.ts";
import { type Belief, fitBeliefs, type TaskRecord } from "../history/rates.ts";
import { steadyTasks } from "../history/steady.ts";
import { runsSince } from "../history/timeline.ts";
import { countOf, entryOf } from "../model/collections.ts";
import type { Grade } from "../model/grade.ts";
import { taskKey } from "../model/trial.ts";
import { redactAll } from "../redact/outputs.ts";
import { measuredAlike } from "./compare/bundles.ts";
import { isOtherVersion } from "./compare/pairs.ts";
import type { RunView } from "./run-view.ts";

/** With fewer past runs of a task, the paired test against the baseline does as well. */
export const LEAST_RUNS = 3;

/** What the past runs say about the candidate's tasks. */
export interface Memory {
  /** Those since the accepted level that were measured as the candidate was, newest first. */
  readonly runs: readonly PastRun[];
  /** For each task that some run has unedited. Its counts are in the order of `runs`. */
  readonly records: ReadonlyMap<string, TaskRecord>;
  /** The tasks that were reliable in all the runs, whatever became of the level. */
  readonly steady: ReadonlyMap<string, Belief>;
  /** Whether a trial counts as the past ones do. Undefined without an outcome. */
  readonly isGood: (grade: Grade) => boolean | undefined;
  /** How many of the runs belong to the highest level that the base branch has sustained, or came after it. */
  readonly sustained: number;
  readonly fall: Step | undefined;
  readonly drift: Drift;
  readonly churn: number;
}

/** What some of the past runs expect of each task. */
export interface Reference {
  readonly beliefs: ReadonlyMap<string, Belief>;
  readonly runs: number;
  /** How many of them most tasks are in. */
  readonly depth: number;
  /** Between a new run and the mean of these, which had their good and bad days too. */
  readonly drift: Drift;
}

/** A task's results in the candidate, beside what history expects of it. */
export interface TaskResults extends Progress {
  readonly like: Grade;
}

export function recall(config: Config, past: readonly PastRun[], candidate: RunView): Memory | undefined {
  const { reading, rules } = meaningsOf(config);
  const versionOf = versionDigester();
  const now = [...candidate.tasks].map(([task, [first]]) => ({ task, version: versionOf(first.taskVersion) }));
  const places = new Map(now.map(({ task }, place) => [task, place]));
  const placed = new Map<readonly PastTask[], number[]>();
  const placeOf = ({ suite, taskId, version }: PastTask) => {
    const place = places.get(taskKey(suite, taskId)) ?? -1;
    return isOtherVersion(version, now[place]?.version) ? -1 : place;
  };
  const bundles = new Map([...candidate.suites].map(([suite, { bundle }]) => [suite, redactAll(bundle)]));
  const usable = withoutOutages(runsSince(past, config.history?.since)).flatMap((run) => {
    const alike = run.suites.filter(
      ({ suite, bundle }) => bundles.has(suite) && measuredAlike(config, bundle, bundles.get(suite)!),
    );
    const suites = new Set(alike.map(({ suite }) => suite));
    const own = entryOf(placed, run.tasks, () => run.tasks.map(placeOf)).map((place, at) =>
      run.outcomes[at]! > 0 && suites.has(run.tasks[at]!.suite) ? place : -1,
    );
    return run.reading === reading && own.some((place) => place >= 0) ? [{ run, own }] : [];
  });
  if (usable.length === 0) return undefined;

  // Old trials cannot be graded again. So on both sides, only the hard rules that every run had as they are now count.
  const common = new Set(
    allRules(config).flatMap(({ name, hard }) =>
      hard && usable.every(({ run }) => run.rules[name] === rules[name]) ? name : [],
    ),
  );
  const counts = now.map(() => ({ good: usable.map(() => 0), trials: usable.map(() => 0) }));
  usable.forEach(({ run, own }, age) => {
    own.forEach((place, at) => {
      if (place < 0) return;
      counts[place]!.trials[age]! += run.outcomes[at]!;
      counts[place]!.good[age]! += run.successes[at]!;
    });
    for (const { task, success, rules: broken } of run.breaches)
      if (success && own[task]! >= 0 && broken.some((rule) => common.has(rule))) counts[own[task]!]!.good[age]!--;
  });
  const dips = findDips(counts.filter(wasRun));
  const kept = <T>(byAge: T[]) => (dips.size > 0 ? byAge.filter((_, age) => !dips.has(age)) : byAge);
  const records = new Map<string, TaskRecord>();
  counts.forEach(({ good, trials }, place) => {
    const record = { good: kept(good), trials: kept(trials) };
    if (wasRun(record)) records.set(now[place]!.task, record);
  });
  const { runs: sustained, ...levels } = findLevels([...records.values()]);
  const isGood = (grade: Grade) =>
    grade.success === null ? undefined : grade.success && !rulesBrokenBy(grade).some((rule) => common.has(rule));
  const steady = steadyTasks(records, levels.churn);
  return { runs: kept(usable).map(({ run }) => run), records, steady, isGood, sustained, ...levels };
}

const wasRun = ({ trials }: TaskRecord) => trials.some((count) => count > 0);

/** A run in which nothing succeeded is most often a dead key or provider. Against it, any regression would be a gain. */
function withoutOutages(runs: readonly PastRun[]): readonly PastRun[] {
  const working = runs.filter(({ successes }) => successes.some((count) => count > 0));
  return working.length > 0 ? working : runs;
}

export function hasEvidentFall({ fall }: Memory): boolean {
  return fall !== undefined && fall.score >= EVIDENT;
}

/** What the runs from `from` up to `to` expect. */
export function referenceOf({ records, drift, churn }: Memory, from: number, to: number): Reference {
  const tasks = [...records.keys()];
  const seen = during([...records.values()], from, to)
    .map((record, at) => ({ task: tasks[at]!, record, runs: countOf(record.trials, (count) => count > 0) }))
    .filter(({ runs }) => runs > 0);
  const beliefs = fitBeliefs(
    seen.map(({ record }) => record),
    churn,
  );
  const depth = seen.map(({ runs }) => runs).sort((a, b) => b - a)[Math.floor(tasks.length / 2)] ?? 0;
  return {
    beliefs: new Map(seen.map(({ task }, at) => [task, beliefs[at]!])),
    runs: to - from,
    depth,
    drift: scaled(drift, 1 + 1 / (to - from)),
  };
}

/** The level that the base branch has now. A change is not to blame for a fall that came before it. */
export function presentReference(memory: Memory): Reference {
  return referenceOf(memory, 0, hasEvidentFall(memory) ? memory.fall!.since : memory.sustained);
}

/** `followUps` are the trials that were run because the task had failed. */
export function resultsOf(
  { isGood }: Pick<Memory, "isGood">,
  belief: Belief,
  grades: readonly Grade[],
  followUps?: ReadonlySet<Grade>,
): TaskResults {
  const fair = { good: 0, trials: 0 };
  let [good, trials] = [0, 0];
  for (const grade of grades) {
    const result = isGood(grade);
    if (result === undefined) continue;
    trials++;
    good += Number(result);
    if (followUps?.has(grade)) continue;
    fair.trials++;
    fair.good += Number(result);
  }
  return { belief, good, trials, fair, asked: grades.length, like: grades[0]! };
}
