import { contentOf } from "../grade/assemble.ts";
import { type Bundle, differingComponents, sameComponent } from "../model/bundle.ts";
import { commonest, countOf, groupBy, unique } from "../model/collections.ts";
import type { Grade, Run, TrialResult } from "../model/grade.ts";
import { canonical, digestOf, digestOfLines } from "../model/hash.ts";
import { measuresOf } from "../model/measures.ts";
import { type RunReport, trialName } from "../model/report.ts";
import { type Scores, taskName } from "../model/trial.ts";
import { behaviourOf } from "./run-behaviour.ts";

/** The part that a run plays in a merge or a promotion. */
export type RunRole = "candidate" | "baseline" | "live" | "control" | "drills";

/** The trials of one task in one run. */
export type TaskTrials = readonly [Grade, ...Grade[]];

export interface SuiteView {
  readonly tasks: readonly TaskTrials[];
  /** The bundle of most of its trials. */
  readonly bundle: Bundle;
  /** A trial for each bundle that occurs. */
  readonly bundles: ReadonlyMap<Bundle, readonly [Grade, ...Grade[]]>;
  /** The commonest number of trials of a task; among equals, the largest. */
  readonly trialsPerTask: number;
}

/** A run, indexed for the gate. */
export interface RunView extends Run {
  readonly tasks: ReadonlyMap<string, TaskTrials>;
  readonly suites: ReadonlyMap<string | null, SuiteView>;
}

const views = new WeakMap<Run, RunView>();

export function viewOf(run: Run): RunView {
  if (!views.has(run)) views.set(run, indexed(run));
  return views.get(run)!;
}

function indexed(run: Run): RunView {
  const tasks = groupBy(run.grades, (grade) => grade.task);
  const bySuite = groupBy(run.grades, (grade) => grade.suite);
  const suites = new Map<string | null, SuiteView>();
  for (const [suite, suiteTasks] of groupBy(tasks.values(), ([first]) => first.suite)) {
    // A harness that crashed may have written a record with nothing in it, which is missing evidence and no second bundle.
    const isBlank = (grade: Grade) =>
      grade.success === null && grade.fingerprint === null && Object.keys(grade.bundle).length === 0;
    const bundles = groupBy(
      bySuite.get(suite)!.filter((grade) => !isBlank(grade)),
      (grade) => grade.bundle,
    );
    const [bundle = {}] = [...bundles].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
    const trialsPerTask = commonest(suiteTasks.map((trials) => trials.length).sort((a, b) => b - a)) ?? 1;
    suites.set(suite, { tasks: suiteTasks, bundle, bundles, trialsPerTask });
  }
  return { ...run, tasks, suites };
}

/** Each value of the components that differ within a suite, with a trial that records it. */
export function mixedComponents({ suites }: RunView) {
  return [...suites.values()].flatMap(({ bundle, bundles }) => {
    const differing = [...bundles.keys()].flatMap((other) => differingComponents(bundle, other));
    // Some trials may give a version alone, and the others two different digests for it.
    const digests = (name: string) => unique([...bundles.keys()].flatMap((other) => other[name]?.digest ?? []));
    return unique([...differing, ...Object.keys(bundle).filter((name) => digests(name).length > 1)]).flatMap(
      (component) => [...bundles].map(([other, [{ source }]]) => ({ component, value: other[component], source })),
    );
  });
}

/** Whether a name from the config, `task_id` or `suite/task_id`, is this grade's task. */
export function isNamed(grade: Pick<Grade, "suite" | "taskId">, names: ReadonlySet<string>): boolean {
  return names.has(grade.taskId) || names.has(taskName(grade));
}

export function resultOf(grade: Grade): TrialResult {
  const { success, verdict, reason = null, failures, wrongCalls } = grade;
  const measures = measuresOf(grade);
  const findings = grade.findings.map(({ rule, status, step, message }) => ({ rule, status, step, message }));
  return { ...trialName(grade), success, verdict, findings, reason, measures, failures, wrong_calls: wrongCalls };
}

export function reportOf(run: RunView): RunReport {
  const suiteBundles = [...run.suites].map(([suite, { bundle }]) => ({ suite, bundle }));
  const shared = Object.entries(suiteBundles[0]?.bundle ?? {}).filter(([name, component]) =>
    suiteBundles.every(({ bundle }) => sameComponent(bundle[name], component)),
  );
  const earliest = run.grades.reduce((time, grade) => Math.min(time, grade.startedAtMs ?? Infinity), Infinity);
  const distinct = [...new Set(suiteBundles.map(({ bundle }) => canonical(bundle)))].sort();
  const endings = run.grades.filter(({ live }) => live?.ending && live.ending !== "no-words");
  const silent = countOf(endings, ({ live }) => live!.ending === "no-reply");
  const behaviour = behaviourOf(run.grades);
  return {
    name: run.name,
    digest: digestOfRun(run),
    trials: run.grades.length,
    started_at: earliest === Infinity ? null : new Date(earliest).toISOString(),
    ...(endings.length > 0 && { no_reply_rate: silent / endings.length }),
    ...(behaviour && { behaviour }),
    bundle: Object.fromEntries(shared),
    bundle_digest: distinct.every((text) => text === "{}") ? null : digestOf(distinct.join("\n")),
    suite_bundles: suiteBundles,
    files: run.files,
    ignored: run.ignored,
  };
}

function digestOfRun({ grades }: Run): string {
  // Grades share equal scores.
  const texts = new WeakMap<Scores, string | undefined>();
  const textOf = (scores: Scores) => {
    if (!texts.has(scores)) texts.set(scores, withoutReward(scores));
    return texts.get(scores);
  };
  return digestOfLines(grades, (grade) => `${grade.task}\0${grade.trial}\0${contentOf(grade, textOf)}`);
}

/** One format writes an outcome as a reward and another as a success, and the digest is the same for both. */
function withoutReward({ reward, ...others }: Scores): string | undefined {
  return reward === undefined || Object.keys(others).length > 0 ? canonical(others) : undefined;
}
