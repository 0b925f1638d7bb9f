import { STANDARD_COMPONENTS, differingComponents } from "../model/bundle.ts";
import { entryOf } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import type { GateRequest } from "./request.ts";
import { mixedComponents, type RunView, type SuiteView, type TaskTrials, viewOf } from "./run-view.ts";

/** Why a baseline run is not pooled with the newest. */
export type Obstacle =
  | { readonly cause: "damaged" }
  | { readonly cause: "other-tasks" }
  | { readonly cause: "other-bundle" | "unknown-bundle"; readonly components: readonly string[] };

export type LeftOutRun = Obstacle & { readonly run: string };

/** The baseline runs that are used. Which ones never depends on their outcomes. */
export interface Baseline {
  readonly runs: readonly RunView[];
  /** The runs whose faults are reported: the newest, and any that were picked by hand. */
  readonly required: readonly RunView[];
  readonly leftOut: readonly LeftOutRun[];
  /** For each suite, the newest run that has it. */
  readonly newest: ReadonlyMap<string | null, RunView>;
  /** For each suite, that run and the older ones that are pooled with it. */
  readonly pools: ReadonlyMap<string | null, readonly RunView[]>;
  /** The tasks of the newest runs. */
  readonly tasks: ReadonlyMap<string, TaskTrials>;
  /** For each suite, the fewest trials a task of any whole run. A nightly run may have more than a pull request needs. */
  readonly fewestTrials: ReadonlyMap<string | null, number>;
}

/** Older runs may be from before the number of trials was raised. */
export const RECENT_RUNS = 4;

export function selectBaseline(request: Pick<GateRequest, "config" | "baselines" | "poolOnlyKnown">): Baseline {
  const pools = new Map<string | null, RunView[]>();
  const runs: RunView[] = [];
  const required: RunView[] = [];
  const leftOut: LeftOutRun[] = [];
  const fewestTrials = new Map<string | null, number>();
  for (const [age, run] of request.baselines.map(viewOf).entries()) {
    if (age === 0 || (age < RECENT_RUNS && !isDamaged(run)))
      for (const [suite, { trialsPerTask }] of run.suites)
        fewestTrials.set(suite, Math.min(trialsPerTask, fewestTrials.get(suite) ?? Infinity));
    const optional = request.poolOnlyKnown === true && age > 0;
    if (!optional) required.push(run);
    const obstacle = poolingObstacle(request.config, run, pools, optional);
    if (obstacle) leftOut.push({ ...obstacle, run: run.name });
    else if (run.grades.length > 0) {
      runs.push(run);
      for (const suite of run.suites.keys()) entryOf(pools, suite, () => []).push(run);
    }
  }
  const newest = new Map([...pools].map(([suite, pool]) => [suite, pool[0]!]));
  const tasks = new Map(
    [...newest].flatMap(([suite, run]) => run.suites.get(suite)!.tasks.map((trials) => [trials[0].task, trials])),
  );
  return { runs, required, leftOut, newest, pools, tasks, fewestTrials };
}

/** Whether the run's only fault is shards that were graded under another config. */
export function isStale({ problems }: Run): boolean {
  return problems.length > 0 && problems.every(({ stale }) => stale);
}

export function isDamaged(run: RunView): boolean {
  return (
    run.problems.length > 0 ||
    run.grades.length === 0 ||
    run.duplicates.some(({ identical }) => !identical) ||
    mixedComponents(run).length > 0
  );
}

/** Without `bundle.components`, two runs are known to be of one agent only if they record all the standard ones. */
function unrecordedComponents(config: GateRequest["config"], { bundle }: SuiteView): string[] {
  const configured = Object.keys(config.bundle.components);
  return (configured.length > 0 ? configured : STANDARD_COMPONENTS).filter((name) => !bundle[name]);
}

/** Whether a pool is a long row of runs whose bundles say too little to show that the agent stayed the same. */
export function maySpanAgents(config: GateRequest["config"], { pools }: Baseline): boolean {
  return [...pools].some(
    ([suite, pool]) =>
      pool.length > RECENT_RUNS && unrecordedComponents(config, pool[0]!.suites.get(suite)!).length > 0,
  );
}

function poolingObstacle(
  config: GateRequest["config"],
  run: RunView,
  pools: ReadonlyMap<string | null, readonly RunView[]>,
  onlyIfKnown: boolean,
): Obstacle | undefined {
  if (onlyIfKnown && isDamaged(run)) return { cause: "damaged" };
  if (onlyIfKnown && run.suites.size !== pools.size) return { cause: "other-tasks" };
  for (const [suite, own] of run.suites) {
    const reference = pools.get(suite)?.[0]?.suites.get(suite);
    const differing = reference ? differingComponents(reference.bundle, own.bundle) : [];
    if (differing.length > 0) return { cause: "other-bundle", components: differing };
    if (!onlyIfKnown) continue;
    const unknown = unrecordedComponents(config, own);
    if (unknown.length > 0) return { cause: "unknown-bundle", components: unknown };
    if (!reference || !sameTasks(reference, own)) return { cause: "other-tasks" };
  }
  return undefined;
}

function sameTasks(a: SuiteView, b: SuiteView): boolean {
  const same = ([first]: TaskTrials, at: number) =>
    first.task === b.tasks[at]?.[0].task && first.taskVersion === b.tasks[at][0].taskVersion;
  return a.tasks.length === b.tasks.length && a.tasks.every(same);
}
