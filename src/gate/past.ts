import { type History, idOf, MOST_RUNS, type Origin, type PastRun, rememberRun } from "../history/past-run.ts";
import { hiddenId, mapTasks, withRuns } from "../history/timeline.ts";
import { commonest, countOf, unique } from "../model/collections.ts";
import type { Run } from "../model/grade.ts";
import { taskKey } from "../model/trial.ts";
import { isDamaged } from "./baseline.ts";
import { inHeldOutSlice } from "./held-out.ts";
import { lostAfter } from "./lost-tasks.ts";
import { outcomesFor } from "./outcomes.ts";
import { quarantineOf } from "./quarantine.ts";
import { renamedRun, renamer, taskIn, type TaskId } from "./renamed.ts";
import type { GateRequest } from "./request.ts";
import { withRerun } from "./rerun.ts";
import { viewOf } from "./run-view.ts";

type PastRequest = Pick<
  GateRequest,
  "config" | "candidate" | "commit" | "baselines" | "rerun" | "history" | "baselineOrigins" | "today"
>;

export interface Recalled {
  /** Whether the candidate is the newest baseline itself. */
  readonly isReused?: boolean;
  /** Whether it is the history's newest run itself, which is then left out of its past. */
  readonly isNewest?: boolean;
  /** Whether a history was given, and not only made of the baselines. */
  readonly hasHistory?: boolean;
}

/**
 * The request with its baselines and history as one list of past runs, under the tasks' present names.
 * The candidate is no part of its own past.
 */
export function withPast<Request extends PastRequest>(request: Request): Request & Recalled {
  const { config, candidate, baselines, history } = request;
  const rename = renamer(config, candidate);
  const renamed = {
    ...request,
    isReused: baselines[0] === candidate,
    baselines: baselines.map((run) => renamedRun(run, rename)),
  };
  const hasUse = history || baselines.length > 1 || config.statistics.adaptive || config.waivers.length > 0;
  if (!hasUse) return renamed;
  const own = history && idOf(viewOf(candidate));
  // A deterministic agent gives the newest run's results at another commit too, and is not to blame for what they lost.
  const isOwn = (run: PastRun, age: number) => run.id === own && (age > 0 || !isOfOtherCommit(run, request.commit));
  const others = history?.runs.filter((run, age) => !isOwn(run, age)) ?? [];
  return {
    ...renamed,
    hasHistory: history !== undefined,
    isNewest: history?.runs.slice(0, 1).some(isOwn),
    history: pastRuns(request, others),
  };
}

/**
 * The history with the baselines and the candidate added, whatever its verdict, and with held-out tasks hidden.
 * `accepted` says whether the candidate's changes were. It is unknown for a run that is added long after it was gated.
 */
export function historyWith(request: PastRequest, origin?: Origin, accepted?: boolean): History {
  const { config, rerun } = request;
  const run = rerun ? withRerun(request.candidate, rerun) : request.candidate;
  const before = pastRuns(request, request.history?.runs ?? []);
  const past = before.runs;
  const own = isPartial(request, run, past) ? [] : remembered(request, run, origin);
  const isHeld = inHeldOutSlice(config);
  const rename = renamer(config, run);
  const held = new Set(
    [run, ...request.baselines].flatMap(({ grades }) => grades.filter(isHeld).map(rename).map(keyOf)),
  );
  // A revert can give the very results of an older commit. They are then the newest again.
  const isRevertedTo = (older: PastRun, age: number) =>
    age > 0 && older.id === own[0]?.id && isOfOtherCommit(older, origin?.commit);
  const others = past.filter((older, age) => !isRevertedTo(older, age));
  const lost = own[0] ? lostAfter(config, before, own[0], accepted) : before.lost;
  return mapTasks({ runs: withRuns(others, own), lost }, (tasks) =>
    tasks.map((task) => (held.has(keyOf(task)) ? { ...task, taskId: hiddenId(task), hidden: true } : task)),
  );
}

function isOfOtherCommit(run: PastRun, commit: string | undefined): boolean {
  return run.commit !== undefined && commit !== undefined && run.commit !== commit;
}

const keyOf = ({ suite, taskId }: TaskId) => taskKey(suite, taskId);

/** An adaptive run that stopped early did so because of its results, so it would bias the history. */
function isPartial(request: PastRequest, run: Run, [newest]: readonly PastRun[]): boolean {
  const { statistics, evidence } = request.config;
  if (!statistics.adaptive) return false;
  const { covers } = quarantineOf(request);
  const counts = [...viewOf(run).tasks.values()].flatMap((trials) => (covers(trials[0]) ? [] : trials.length));
  const full = fullTrials(request, newest);
  return countOf(counts, (count) => count >= full) < counts.length * Math.max(0.75, evidence.min_coverage);
}

/** The trials that each task has in a full run. */
export function fullTrials(
  { config, candidate }: Pick<GateRequest, "config" | "candidate">,
  newest: PastRun | undefined,
): number {
  const declared = candidate.plans.find((plan) => plan.trialsPerTask)?.trialsPerTask;
  return (
    config.evidence.trials_per_task ?? declared ?? commonest(newest?.trials.filter((count) => count > 0) ?? []) ?? 1
  );
}

/** None for a run that cannot be read in full. */
function remembered({ config }: PastRequest, run: Run, origin: Origin | undefined): PastRun[] {
  const view = viewOf(run);
  const isUnmarked = outcomesFor(config, run, undefined).use === "unmarked";
  return isDamaged(view) || isUnmarked ? [] : [rememberRun(view, config, origin)];
}

function pastRuns(request: PastRequest, fromFile: readonly PastRun[]): Required<History> {
  const { config, candidate, baselines, baselineOrigins } = request;
  const graded = baselines.slice(0, MOST_RUNS).flatMap((run, age) => remembered(request, run, baselineOrigins?.[age]));
  const runs = withRuns(fromFile, graded);
  const rename = renamer(config, candidate);
  const lost = request.history?.lost ?? [];
  const hasHidden = unique([lost, ...runs.map((run) => run.tasks)]).some((tasks) => tasks.some(({ hidden }) => hidden));
  const real = hasHidden ? realIds(request, rename) : new Map<string, string>();
  return mapTasks({ runs, lost }, (tasks) =>
    tasks.map((task) => {
      if (!task.hidden) return rename(task);
      const taskId = real.get(task.taskId);
      return taskId === undefined ? task : rename({ ...task, taskId, hidden: undefined });
    }),
  );
}

/** The ids behind the digests of held-out tasks. Only the results at hand can tell them. */
function realIds(
  { config, candidate, baselines }: PastRequest,
  rename: ReturnType<typeof renamer>,
): Map<string, string> {
  const views = [candidate, ...baselines].map(viewOf);
  const present = views.flatMap(({ tasks }) => [...tasks.values()].map(([first]): TaskId => first));
  const former = unique(present.map(({ suite }) => suite))
    .flatMap((suite) => Object.keys(config.evidence.renamed ?? {}).map((name) => taskIn(suite, name)))
    .filter((task) => views[0]!.tasks.has(keyOf(rename(task))));
  return new Map([...present, ...former].map((task) => [hiddenId(task), task.taskId]));
}
